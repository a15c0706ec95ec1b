//! Removes magics and shell lines from a notebook's cell. Every other line keeps its number.

use std::sync::LazyLock;

use regex::Regex;

use super::code::tidied;
use crate::language::Language;

pub(super) fn removed(cell: &str, language: &Language) -> String {
    if !runs_its_body(cell) {
        return "\n".repeat(cell.lines().count());
    }
    let cell = tidied(cell);
    let (mut code, mut lexer, mut start) = (String::new(), language.lexer(&cell), 0);
    // Inside a statement, a line may start with `%` or `!=`.
    let (mut lines_inside, mut continues_a_magic) = (0, false);
    for (line, with_end) in cell.lines().zip(cell.split_inclusive('\n')) {
        let kept = if continues_a_magic {
            Some(String::new())
        } else if !language.runs_in_ipython() {
            line.starts_with('%').then(String::new)
        } else if lines_inside > 0 {
            lines_inside -= 1;
            None
        } else {
            let kept = stand_in(line);
            let statement = kept.as_deref().unwrap_or(line).trim();
            if !statement.is_empty() && line.contains(statement) {
                lines_inside = lexer.continuation_lines(start);
            }
            kept
        };
        continues_a_magic = kept.is_some() && lines_inside == 0 && line.ends_with('\\');
        code.extend([kept.as_deref().unwrap_or(line), "\n"]);
        start += with_end.len();
    }
    code
}

/// The body of a cell magic such as `%%bash` is not in the notebook's language.
fn runs_its_body(cell: &str) -> bool {
    let Some(magic) = cell.trim_start().strip_prefix("%%") else {
        return true;
    };
    match magic.split_whitespace().next().unwrap_or_default() {
        "time" | "capture" | "prun" => true,
        // Students write their solution to a file this way.
        "writefile" | "file" => Language::declared_in(cell).is_some_and(Language::runs_in_ipython),
        _ => false,
    }
}

/// Returns the Python that replaces a line which only IPython understands.
fn stand_in(line: &str) -> Option<String> {
    static MAGIC: LazyLock<Regex> = LazyLock::new(|| {
        let timed = r"%time\s+(?<timed>[\w, ]+=[^=].*)";
        let captured = r"(?<target>[\w.]+(,\s*[\w.]+)*)\s*=\s*[!%]";
        let bare = r"(pip3?|conda)\s+install\b|(ls|pwd)\s*$|cd\s+[\w/.~]";
        Regex::new(&format!(
            r"^(?:{timed}|{captured}|[!%?]|[\w.]+\?+\s*$|{bare})"
        ))
        .expect("the pattern is valid")
    });
    let (margin, rest) = line.split_at(line.len() - line.trim_start().len());
    let found = MAGIC.captures(rest)?;
    // Later cells may use the names that a magic sets.
    Some(match (found.name("timed"), found.name("target")) {
        (Some(assignment), _) => format!("{margin}{}", assignment.as_str()),
        (_, Some(target)) if !target.as_str().contains(',') => {
            format!("{margin}{} = []", target.as_str())
        }
        _ if margin.is_empty() => String::new(),
        _ => format!("{margin}pass"),
    })
}
