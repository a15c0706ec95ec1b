//! The words for the part of a hand-in that was graded.

use crate::results::{Scorecard, Taken};
use crate::support::locale::{Locale, say};
use crate::support::text::counted;

/// An ordinary source file needs no such words.
pub(crate) fn taken(card: &Scorecard, locale: Locale) -> Option<String> {
    let language = &card.entrant.language;
    Some(match card.entrant.taken.as_ref()? {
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
            let whole = say!(
                locale,
                "{cells} in order, without magics and shell lines, as {language}",
                "매직과 셸 명령을 뺀 코드 셀 {code_cells}개를 순서대로 ({language})"
            );
            match card.cells_left_out() {
                [] => whole,
                left_out => format!("{whole}; {}", cells_left_out(left_out, locale)),
            }
        }
    })
}

pub(crate) fn cells_left_out(cells: &[usize], locale: Locale) -> String {
    let numbers = Vec::from_iter(cells.iter().map(usize::to_string)).join(", ");
    let noun = if cells.len() == 1 { "cell" } else { "cells" };
    say!(
        locale,
        "code that fails in {noun} {numbers} was left out",
        "{numbers}번 셀에서 실패하는 코드는 제외함"
    )
}
