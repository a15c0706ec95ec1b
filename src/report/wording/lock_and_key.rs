//! The words for what can be wrong with Lock and Key's grids and cases.

use std::fmt;

use crate::lock_and_key::generate::GenerateError;
use crate::lock_and_key::load::{LoadError, LoadWarning};
use crate::lock_and_key::puzzle::{GridError, GridFault, MAX_SIDE};
use crate::support::locale::{Locale, Worded, say};
use crate::support::text::counted;

impl fmt::Display for GridError {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.words(Locale::English))
    }
}

impl std::error::Error for GridError {}

impl Worded for GridError {
    fn words(&self, locale: Locale) -> String {
        match &self.fault {
            GridFault::Empty => say!(locale, "the grid is empty", "격자가 비어 있습니다"),
            GridFault::Side(side) => say!(
                locale,
                "the side is {side}, but must be 1 to {MAX_SIDE}",
                "한 변이 {side}인데, 1 이상 {MAX_SIDE} 이하여야 합니다"
            ),
            GridFault::TooLarge => say!(
                locale,
                "the side is above {MAX_SIDE}, the largest that is taken",
                "한 변이 최대 크기인 {MAX_SIDE}을(를) 넘습니다"
            ),
            GridFault::NotSquare { rows, width } => {
                let (height, cells) = (counted(*rows, "row"), counted(*width, "cell"));
                say!(
                    locale,
                    "the grid is not square: {height} of {cells}",
                    "정사각형이 아닙니다: {width}칸짜리 행이 {rows}개입니다"
                )
            }
            GridFault::RowWidth { row, width, side } => {
                let cells = counted(*width, "cell");
                say!(
                    locale,
                    "row {row} has {cells}, expected {side}",
                    "{row}번째 행이 {width}칸인데, {side}칸이어야 합니다"
                )
            }
            GridFault::EmptyCell { row, column } => say!(
                locale,
                "row {row}, cell {column} is empty, expected 0 or 1",
                "{row}번째 행의 {column}번째 칸이 비어 있습니다; 0 또는 1이어야 합니다"
            ),
            GridFault::BadCell { row, column, text } => say!(
                locale,
                "row {row}, cell {column} is {text}, expected 0 or 1",
                "{row}번째 행의 {column}번째 칸이 {text}입니다; 0 또는 1이어야 합니다"
            ),
            GridFault::RowMissing { row } => say!(
                locale,
                "row {row} is missing before a comma",
                "쉼표 앞에 {row}번째 행이 없습니다"
            ),
            GridFault::RowNested { row } => say!(
                locale,
                "row {row} holds a list: brackets nest too deep",
                "{row}번째 행 안에 목록이 있습니다: 괄호가 너무 깊습니다"
            ),
            GridFault::RowOpen { row } => say!(
                locale,
                "row {row} is never closed",
                "{row}번째 행이 닫히지 않았습니다"
            ),
            GridFault::NotARow { text } => say!(
                locale,
                "found {text}, expected a row in brackets",
                "괄호로 묶은 행 자리에 {text}이(가) 있습니다"
            ),
            GridFault::WrongBracket { found, expected } => say!(
                locale,
                "found `{found}`, expected `{expected}`",
                "`{expected}` 자리에 `{found}`가 있습니다"
            ),
            GridFault::BracketMissing(bracket) => say!(
                locale,
                "a closing `{bracket}` is missing",
                "닫는 괄호 `{bracket}`가 없습니다"
            ),
            GridFault::MoreText { text } => say!(
                locale,
                "{text} follows the grid",
                "격자 뒤에 {text}이(가) 있습니다"
            ),
        }
    }
}

impl Worded for LoadError {
    fn words(&self, locale: Locale) -> String {
        let header_advice = locale.pick(
            "the header must name a `key` and a `lock` column",
            "머리글에 `key` 열과 `lock` 열이 있어야 합니다",
        );
        match self {
            Self::File(error) => error.words(locale),
            Self::EmptyFile => say!(locale, "the file is empty", "파일이 비어 있습니다"),
            Self::NotRegularFile => {
                say!(locale, "this is not a regular file", "일반 파일이 아닙니다")
            }
            Self::DoubleExtension => say!(
                locale,
                "the name has one `.txt` too many, as Notepad adds; rename it",
                "메모장이 붙인 `.txt`가 이름에 하나 더 있습니다; 이름을 바꾸세요"
            ),
            Self::AnswerWithoutInput => say!(
                locale,
                "this answer has no .in file beside it",
                "이 답과 짝이 되는 .in 파일이 없습니다"
            ),
            Self::PartMissing(field) => {
                say!(locale, "{field}.txt is missing", "{field}.txt가 없습니다")
            }
            Self::PartRepeated(field) => say!(
                locale,
                "more than one file holds the {field}",
                "{field} 파일이 둘 이상입니다"
            ),
            Self::Grid(field, error) => format!("{field}: {}", error.words(locale)),
            Self::GridMissing(field) => say!(
                locale,
                "{field}: the grid is missing",
                "{field}: 격자가 없습니다"
            ),
            Self::MemberMissing(field) => say!(
                locale,
                "the object has no \"{field}\"",
                "객체에 \"{field}\"가 없습니다"
            ),
            Self::SideDiffers {
                field,
                given,
                actual,
            } => say!(
                locale,
                "{field}: its side is given as {given}, but is {actual}",
                "{field}: 한 변이 {given}(으)로 적혀 있지만 실제로는 {actual}입니다"
            ),
            Self::SideOrRow => say!(
                locale,
                "ambiguous: a line could be a side or a row; write the grids with brackets",
                "어떤 줄이 변의 길이인지 행인지 모호합니다; 격자를 괄호로 쓰세요"
            ),
            Self::AfterLock { text } => say!(
                locale,
                "{text} follows the lock",
                "자물쇠 뒤에 {text}이(가) 있습니다"
            ),
            Self::EmptyAnswerFile => say!(
                locale,
                "expected: the file is empty; write true or false",
                "expected: 파일이 비어 있습니다; true 또는 false로 쓰세요"
            ),
            Self::AnswersDisagree => say!(
                locale,
                "expected: it is given twice, as true and as false",
                "expected: true와 false로 두 번 나옵니다"
            ),
            Self::WrongAnswer { case, stated } => {
                let advice = locale.pick(
                    "`lockjudge solve` shows why",
                    "`lockjudge solve`로 이유를 볼 수 있습니다",
                );
                contradiction(case, *stated, advice, locale)
            }
            Self::OtherReading { case, stated } => {
                let advice = locale.pick(
                    "that is the reading that --holeless chose",
                    "--holeless로 고른 해석에 따른 답입니다",
                );
                contradiction(case, *stated, advice, locale)
            }
            Self::NoHeader => say!(
                locale,
                "no header and no case is here; {header_advice}",
                "머리글도 테스트도 없습니다; {header_advice}"
            ),
            Self::UnknownHeader { text } => say!(
                locale,
                "{header_advice}, but is {text}",
                "{header_advice}: {text}"
            ),
            Self::ColumnRepeated(field) => say!(
                locale,
                "the header has two `{field}` columns",
                "머리글에 `{field}` 열이 두 개 있습니다"
            ),
            Self::HeaderDiffers => say!(
                locale,
                "this header differs from the first, so the rows below are not read; split the file",
                "이 머리글은 첫 머리글과 달라서 아래 행들을 읽지 않습니다; 파일을 나누세요"
            ),
            Self::LineTooLong { megabytes } => say!(
                locale,
                "the line is longer than {megabytes} MB, the most that is taken",
                "줄이 최대 길이인 {megabytes} MB를 넘습니다"
            ),
            Self::OtherDelimiter(delimiter) => say!(
                locale,
                "the cells are not separated by {delimiter:?}, as in the rest of the file",
                "파일의 다른 줄과 달리 칸이 {delimiter:?}(으)로 나뉘어 있지 않습니다"
            ),
            Self::RowTooShort { field, cells } => {
                let width = counted(*cells, "cell");
                say!(
                    locale,
                    "{field}: the row has only {width}",
                    "{field}: 행이 {cells}칸뿐입니다"
                )
            }
            Self::RowTooLong { text, columns } => {
                let width = counted(*columns, "column");
                say!(
                    locale,
                    "{text} lies beyond the header's {width}",
                    "{text}이(가) 머리글의 {columns}개 열을 벗어납니다"
                )
            }
            Self::AnswerElsewhere { column, text } => say!(
                locale,
                "expected: it is blank, but column {column} holds {text}",
                "expected: 비어 있는데 {column}번째 열에 {text}이(가) 있습니다"
            ),
            Self::ThirdGrid => say!(
                locale,
                "the row holds a third grid; a line end may be missing",
                "행에 세 번째 격자가 있습니다; 줄바꿈이 빠졌을 수 있습니다"
            ),
            Self::GridFile { field, text, why } => {
                format!("{field}: {text}: {}", why.words(locale))
            }
            Self::OutsideFolder => say!(
                locale,
                "the file must be at or below the manifest's folder",
                "파일은 매니페스트가 있는 폴더나 그 아래에 있어야 합니다"
            ),
            Self::GridInFile(error) => {
                let (line, cause) = (error.lines_in + 1, error.words(locale));
                say!(locale, "line {line}: {cause}", "{line}번째 줄: {cause}")
            }
        }
    }
}

fn contradiction(case: &str, stated: bool, advice: &str, locale: Locale) -> String {
    let actual = !stated;
    say!(
        locale,
        "expected: case `{case}` states {stated}, but the answer is {actual}; {advice}",
        "expected: 테스트 `{case}`에는 {stated}로 적혀 있지만 답은 {actual}입니다; {advice}"
    )
}

impl Worded for LoadWarning {
    fn words(&self, locale: Locale) -> String {
        match self {
            Self::LinksBack => say!(
                locale,
                "passed over: it links back to a folder above it",
                "건너뜀: 상위 폴더를 다시 가리키는 링크입니다"
            ),
            Self::NoAnswerColumn { ignored } => say!(
                locale,
                "there is no `expected` column, so bitboard supplies the answers; ignored: {ignored}",
                "`expected` 열이 없어 bitboard가 답을 채웁니다; 무시한 열: {ignored}"
            ),
            Self::NoAnswerMember { ignored } => say!(
                locale,
                "there is no \"expected\", so bitboard supplies the answer; ignored: {ignored}",
                "\"expected\"가 없어 bitboard가 답을 채웁니다; 무시한 멤버: {ignored}"
            ),
            Self::OutsideContest { cases } => {
                let count = counted(*cases, "case");
                say!(
                    locale,
                    "{count} outside the contest's bounds (3 ≤ M ≤ N ≤ 20)",
                    "테스트 {cases}개가 대회의 제한(3 ≤ M ≤ N ≤ 20)을 벗어납니다"
                )
            }
        }
    }
}

impl Worded for GenerateError {
    fn words(&self, locale: Locale) -> String {
        match self {
            Self::Impossible(family, least, most) => say!(
                locale,
                "the family `{family}` cannot exist with sides from {least} to {most}",
                "`{family}` 유형은 한 변이 {least} 이상 {most} 이하일 때 만들 수 없습니다"
            ),
            Self::Disagreement(puzzle) => {
                let (key, lock) = (puzzle.key(), puzzle.lock());
                say!(
                    locale,
                    "two solvers disagree on the key {key} and the lock {lock}",
                    "열쇠 {key}, 자물쇠 {lock}에서 두 풀이의 답이 다릅니다"
                )
            }
        }
    }
}
