//! The words for the part of a hand-in that was graded.

use crate::results::{Entrant, Taken};
use crate::support::locale::{Locale, say};
use crate::support::text::counted;

/// An ordinary source file needs no such words.
pub(crate) fn taken(entrant: &Entrant, locale: Locale) -> Option<String> {
    let language = &entrant.language;
    Some(match entrant.taken.as_ref()? {
        Taken::Text => say!(
            locale,
            "the whole text, as {language}",
            "파일 전체 ({language})"
        ),
        Taken::TextEntry => say!(
            locale,
            "the whole text entry, as {language}",
            "입력한 텍스트 전체 ({language})"
        ),
        Taken::Block {
            first_line,
            last_line,
        } => say!(
            locale,
            "lines {first_line} to {last_line}, the last block that defines `solution`, as {language}",
            "`solution`을 정의한 마지막 코드 블록, {first_line}~{last_line}행 ({language})"
        ),
        Taken::Notebook { code_cells } => {
            let cells = counted(*code_cells, "code cell");
            say!(
                locale,
                "{cells} in order, without magics and shell lines, as {language}",
                "매직과 셸 명령을 뺀 코드 셀 {code_cells}개를 순서대로 ({language})"
            )
        }
    })
}
