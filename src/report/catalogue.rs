//! The list of built-in problems.

use std::io::{self, Write};

use super::columns;
use super::look::{Look, PLAIN};
use crate::function::catalogue::{LOCK_AND_KEY, Listing};
use crate::support::locale::say;

pub(crate) fn write(listings: &[&Listing], look: Look, out: &mut dyn Write) -> io::Result<()> {
    let locale = look.locale;
    let advice = if let Some(Listing { id, .. }) = listings.first() {
        let level = locale.pick("Level", "레벨");
        let row = |it: &&Listing| {
            [
                it.id.to_string(),
                format!("{level} {}", it.level),
                it.title.clone(),
            ]
        };
        columns::write_rows(listings.iter().map(row), look, out)?;
        writeln!(out)?;
        say!(
            locale,
            "Name one by number or title, as in: lockjudge stress solution.py -p {id}",
            "번호나 제목으로 고르세요. 예: lockjudge stress solution.py -p {id}"
        )
    } else {
        say!(
            locale,
            "No built-in problem matches. Start your own with: lockjudge new DIR --from STATEMENT",
            "일치하는 내장 문제가 없습니다. 새 문제 만들기: lockjudge new DIR --from STATEMENT"
        )
    };
    look.write_line(PLAIN, &advice, out)?;
    let (id, title) = LOCK_AND_KEY;
    let default = say!(
        locale,
        "Without -p, the problem is {id}, {title} (Lock and Key).",
        "-p가 없으면 {id}, {title} 문제입니다."
    );
    look.write_line(PLAIN, &default, out)
}
