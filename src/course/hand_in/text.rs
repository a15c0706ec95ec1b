//! Reads a text whose name does not tell what it holds.

use super::code::{Extract, language_of, tidied};
use super::write_up;
use crate::language::Language;
use crate::results::{Omission, Origin, Taken};

/// Takes the whole text, unless it marks its code with Markdown's fences.
pub(in crate::course) fn read(
    text: &str,
    taken: Taken,
    chosen: Option<&'static Language>,
) -> Result<Extract, Omission> {
    if text.lines().any(|line| line.starts_with("```")) {
        match write_up::read(text, chosen) {
            Err(Omission::NoSolution) => {}
            outcome => return outcome,
        }
    }
    let code = tidied(text);
    let language = language_of(&code, "", chosen)?;
    if !language.reads_as_code(&code) {
        return Err(Omission::NotOnlyCode);
    }
    Ok(Extract {
        language,
        code,
        origin: Origin::new(taken, text),
    })
}
