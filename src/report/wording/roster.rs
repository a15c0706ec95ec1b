//! The words for what is wrong with a roster.

use crate::course::roster::{BadRow, RosterError, RowFault};
use crate::support::locale::{Locale, Worded, say};
use crate::support::text::excerpt;

impl Worded for RosterError {
    fn words(&self, locale: Locale) -> String {
        let listed = |titles: &[String]| match titles {
            [] => say!(locale, "none", "없음"),
            _ => format!("`{}`", titles.join("`, `")),
        };
        match self {
            Self::Unreadable(cause) => cause.words(locale),
            Self::TooLarge => say!(
                locale,
                "it is too large to be a roster",
                "명단이라기에는 너무 큽니다"
            ),
            Self::NoHeadings => say!(
                locale,
                "no row has headings for an id and a name, such as `id,name` or `학번,이름`; a Canvas gradebook or a Moodle grading worksheet also serves",
                "`학번,이름`이나 `id,name` 같은 제목 행이 없습니다. Canvas 성적표나 Moodle 채점 워크시트도 쓸 수 있습니다"
            ),
            Self::OtherHeadings { line } => say!(
                locale,
                "line {line}: these headings differ from the first ones; give all rows the same columns",
                "{line}행: 첫 제목 행과 다른 제목 행입니다. 모든 행의 열을 같게 맞추세요"
            ),
            Self::BadRow(row) => row.words(locale),
            Self::RepeatedId { id, line, earlier } => {
                let id = excerpt(id);
                say!(
                    locale,
                    "line {line}: the id {id} is repeated from line {earlier}",
                    "{line}행: 학번 {id}이(가) {earlier}행에도 있습니다"
                )
            }
            Self::NoStudents => say!(locale, "it lists no students", "학생이 한 명도 없습니다"),
            Self::NotRewritable => say!(
                locale,
                "it cannot be written back in its own encoding; save it as UTF-8",
                "원래 인코딩 그대로 다시 쓸 수 없습니다. UTF-8로 저장하세요"
            ),
            Self::TakesScale => say!(
                locale,
                "this worksheet takes a scale, not points; set the assignment's grade type to Point in Moodle, or leave out --roster",
                "이 워크시트는 점수가 아니라 척도를 받습니다. Moodle에서 과제의 성적 유형을 점수로 바꾸거나 --roster를 빼세요"
            ),
            Self::NoMaximum => say!(
                locale,
                "this worksheet has no maximum grade, so Moodle would skip every grade; give the assignment points, or leave out --roster",
                "이 워크시트에는 최고 성적이 없어 Moodle이 모든 성적을 건너뜁니다. 과제에 배점을 정하거나 --roster를 빼세요"
            ),
            Self::NeedsColumn { choices } => {
                let choices = listed(choices);
                say!(
                    locale,
                    "name the assignment to fill in with --column: {choices}",
                    "채울 과제를 --column으로 지정하세요: {choices}"
                )
            }
            Self::NoSuchColumn { title, choices } => {
                let choices = listed(choices);
                say!(
                    locale,
                    "it has no column `{title}` for grades; the columns that take grades: {choices}",
                    "성적을 넣을 `{title}` 열이 없습니다. 성적을 넣을 수 있는 열: {choices}"
                )
            }
            Self::SeveralColumns { title, choices } => {
                let choices = listed(choices);
                say!(
                    locale,
                    "`{title}` names several columns: {choices}",
                    "`{title}`에 해당하는 열이 여럿입니다: {choices}"
                )
            }
        }
    }
}

impl Worded for BadRow {
    fn words(&self, locale: Locale) -> String {
        let (line, fault) = (self.line, self.fault.words(locale));
        say!(locale, "line {line}: {fault}", "{line}행: {fault}")
    }
}

impl Worded for RowFault {
    fn words(&self, locale: Locale) -> String {
        match self {
            Self::OpenQuote => say!(
                locale,
                "a quote is never closed, or not at the end of its cell",
                "따옴표가 닫히지 않았거나 칸의 끝이 아닌 곳에서 닫혔습니다"
            ),
            Self::Width { found, wanted } if found > wanted => say!(
                locale,
                "it has {found} cells under {wanted} headings; put quotes around a cell that holds a comma",
                "제목은 {wanted}개인데 칸은 {found}개입니다. 쉼표가 든 칸은 따옴표로 묶으세요"
            ),
            Self::Width { found, wanted } => say!(
                locale,
                "it has only {found} of {wanted} cells",
                "칸이 {wanted}개 중 {found}개뿐입니다"
            ),
            Self::RoundedId(id) => {
                let id = excerpt(id);
                say!(
                    locale,
                    "a spreadsheet has rounded the id {id}; format the column as text, and save it again",
                    "스프레드시트가 학번을 {id}(으)로 반올림했습니다. 열을 텍스트 서식으로 바꿔 다시 저장하세요"
                )
            }
            Self::AboveHeadings => say!(
                locale,
                "a student stands above the headings; move the headings to the top",
                "학생이 제목 행보다 위에 있습니다. 제목 행을 맨 위로 옮기세요"
            ),
            Self::NoParticipant(cell) => {
                let cell = excerpt(cell);
                say!(
                    locale,
                    "{cell} is not one of Moodle's participants, such as `Participant 12`",
                    "{cell}은(는) `Participant 12` 같은 Moodle 참가자 식별자가 아닙니다"
                )
            }
            Self::OtherMaximum { found, usual } => {
                let (found, usual) = (excerpt(found), excerpt(usual));
                say!(
                    locale,
                    "its maximum grade is {found}, and that of the other rows is {usual}",
                    "최고 성적이 {found}인데 다른 행은 {usual}입니다"
                )
            }
        }
    }
}
