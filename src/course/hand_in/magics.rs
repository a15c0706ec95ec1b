//! Removes magics and shell lines from a notebook's cell. Every other line keeps its number.

use std::sync::LazyLock;

use regex::Regex;

use super::code::tidied;
use crate::language::Language;

pub(super) fn removed(cell: &str, is_python: bool) -> String {
    if !runs_its_body(cell) {
        return "\n".repeat(cell.lines().count());
    }
    let (mut code, mut statement) = (String::new(), OpenStatement::default());
    let mut continues_a_magic = false;
    for line in tidied(cell).lines() {
        let kept = match () {
            () if continues_a_magic => Some(String::new()),
            () if !is_python => line.starts_with('%').then(String::new),
            () if statement.is_open() => None,
            () => stand_in(line),
        };
        continues_a_magic = kept.is_some() && line.ends_with('\\');
        let line = kept.as_deref().unwrap_or(line);
        statement.follow(line);
        code.extend([line, "\n"]);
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
        "writefile" | "file" => Language::declared_in(cell).is_some_and(|it| it.name == "python"),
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

/// This follows a Python statement over its lines, where `%` and `!=` may come first.
#[derive(Default)]
struct OpenStatement {
    brackets: usize,
    quote: Option<&'static str>,
    is_continued: bool,
}

impl OpenStatement {
    fn is_open(&self) -> bool {
        self.brackets > 0 || self.quote.is_some() || self.is_continued
    }

    fn follow(&mut self, line: &str) {
        let mut rest = line.as_bytes();
        self.is_continued = false;
        while let Some(first) = rest.first() {
            let starts = |quote: &&str| rest.starts_with(quote.as_bytes());
            let mut length = 1;
            match (self.quote, first) {
                (_, b'\\') => (length, self.is_continued) = (2, rest.len() == 1),
                (Some(quote), _) if starts(&quote) => (length, self.quote) = (quote.len(), None),
                (Some(_), _) => {}
                (None, b'#') => break,
                (None, b'(' | b'[' | b'{') => self.brackets += 1,
                (None, b')' | b']' | b'}') => self.brackets = self.brackets.saturating_sub(1),
                (None, _) => {
                    self.quote = ["\"\"\"", "'''", "\"", "'"].into_iter().find(starts);
                    length = self.quote.map_or(1, str::len);
                }
            }
            rest = rest.get(length..).unwrap_or_default();
        }
    }
}
