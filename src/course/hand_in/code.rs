//! What every reader of hand-ins returns, and how each of them settles on a language.

use crate::language::{LANGUAGES, Language};
use crate::results::{Omission, Origin, Taken};

/// An `Extract` is the code of a hand-in, ready to be graded.
pub(in crate::course) struct Extract {
    pub language: &'static Language,
    pub code: String,
    pub origin: Origin,
}

/// A `CodeBlock` is a part of a longer text that is set apart as code.
pub(super) struct CodeBlock {
    /// The language that the fence names, or else empty.
    pub label: String,
    pub first_line: usize,
    pub code: String,
}

/// Says whether this extension or label stands for a language that is not supported.
pub(in crate::course) fn is_other_language(label: &str) -> bool {
    const LABELS: &str = "clj d dart erl ex exs fs groovy haskell hs jl julia kts lua m \
        ml nim pas php pl r rb ruby scala ts typescript vb zig";
    LABELS.split(' ').any(|other| other == label)
}

/// Finds the language in which `code` defines `solution`. The declaration comes first, because
/// editors put their own default on a fence. `chosen` is the value of `--language`.
pub(super) fn language_of(
    code: &str,
    label: &str,
    chosen: Option<&'static Language>,
) -> Result<&'static Language, Omission> {
    let defines = |language: &&Language| language.defines_solution(code);
    if !code.contains("olution") || !LANGUAGES.iter().any(defines) {
        return Err(Omission::NoSolution);
    }
    let stated = || match Language::labelled(label).filter(defines) {
        None if is_other_language(label) => Err(Omission::OtherLanguage {
            extension: label.to_owned(),
        }),
        labelled => labelled
            .or(chosen.filter(defines))
            .ok_or(Omission::UnknownLanguage),
    };
    Language::declared_in(code).map_or_else(stated, Ok)
}

/// Takes the last block of `written` that defines `solution`. An earlier one never stands in for
/// it, since that is often a failed attempt.
pub(super) fn last_solution(
    blocks: &[CodeBlock],
    written: &str,
    chosen: Option<&'static Language>,
) -> Result<Extract, Omission> {
    for block in blocks.iter().rev() {
        let code = tidied(&block.code);
        let language = match language_of(&code, &block.label, chosen) {
            Err(Omission::NoSolution) => continue,
            language => language?,
        };
        let taken = Taken::Block {
            first_line: block.first_line,
            last_line: block.first_line + code.trim_end().lines().count() - 1,
        };
        // A shebang is legal only on a file's first line.
        let shebang = if code.starts_with("#!/") {
            code.find('\n')
        } else {
            None
        };
        return Ok(Extract {
            language,
            // The blank lines make the numbers in messages those of the student's file.
            code: "\n".repeat(block.first_line - 1) + &code[shebang.unwrap_or(0)..],
            origin: Origin::new(taken, written),
        });
    }
    Err(Omission::NoSolution)
}

/// Undoes what pasting does to code: odd spaces, and a margin that all lines share.
pub(super) fn tidied(code: &str) -> String {
    let code = code.replace('\u{a0}', " ").replace('\u{200b}', "");
    let margin = code
        .lines()
        .filter(|line| !line.trim().is_empty())
        .map(|line| line.len() - line.trim_start_matches([' ', '\t']).len())
        .min()
        .unwrap_or(0);
    code.lines()
        .flat_map(|line| [line.get(margin..).unwrap_or_default(), "\n"])
        .collect()
}
