//! Splits JSON or JSON Lines into records, so that a syntax error costs one case and not the file.
//!
//! Values are delimited and not read. One may hold millions of numbers, which a general parser would
//! read once to find the value's end, and again to convert them.

use std::sync::LazyLock;

use memchr::{memchr3, memchr3_iter};
use regex::Regex;

use super::error::{CaseFileError, JsonError};
use crate::support::lines::{count_line_ends, first_line, line_of, offset_in};
use crate::support::text::excerpt;

/// A broken record may be read to the file's end. After this many, each ends where the next one starts.
const MOST_UNBOUNDED_ERRORS: usize = 8;

/// An object is its members in order, repeats included, with their values as they are written.
pub(crate) struct Object<'a> {
    pub text: &'a str,
    pub members: Vec<(String, &'a str)>,
}

impl<'a> Object<'a> {
    fn member(&self, wanted: &str) -> Option<&'a str> {
        let found = self.members.iter().find(|(name, _)| name == wanted);
        found.map(|(_, value)| *value)
    }

    pub fn is_saved_results(&self) -> bool {
        self.member("schema").is_some() && self.member("contestants").is_some()
    }
}

/// A record is one case, or what stands in its place.
pub(crate) struct Record<'a> {
    /// An error has its own line, and an object the line on which it starts.
    pub line: u64,
    pub object: Result<Object<'a>, CaseFileError>,
}

/// Takes objects, lists of them, and objects that hold such a list under `cases`, in any mix. The text
/// has been through [`relax`](super::relax), so a string ends with its line.
pub(crate) fn records(text: &str) -> Vec<Record<'_>> {
    let mut reader = JsonReader::default();
    reader.read(text, 1, JsonLevel::File);
    reader.records
}

/// Returns a string's content, nothing for `null`, and any other value as it is written.
pub(crate) fn plain(value: &str) -> String {
    serde_json::from_str::<Option<String>>(value)
        .map_or_else(|_| value.to_owned(), Option::unwrap_or_default)
}

#[derive(Clone, Copy, PartialEq)]
enum JsonLevel {
    File,
    UnderCases,
}

#[derive(Default)]
struct JsonReader<'a> {
    records: Vec<Record<'a>>,
    errors: usize,
}

impl<'a> JsonReader<'a> {
    fn read(&mut self, mut rest: &'a str, mut line: u64, depth: JsonLevel) {
        let (mut is_in_list, errors_before) = (false, self.errors);
        while let Some(&byte) = rest.as_bytes().first() {
            let length = match (byte, is_in_list) {
                (b' ' | b'\n' | b',', _) => 1,
                (b'[', false) | (b']', true) => {
                    is_in_list = !is_in_list;
                    1
                }
                // A bad record may have closed its list early, and has been reported.
                (b']' | b'}', false) if self.errors > errors_before => 1,
                (b'{', _) => self.object(rest, line, depth),
                // The rest of the object that holds the list is no record.
                (_, false) if depth == JsonLevel::UnderCases => next_record(rest),
                _ => {
                    self.reject(line, CaseFileError::NotAnObject { text: quoted(rest) });
                    next_record(rest)
                }
            };
            line += count_line_ends(&rest.as_bytes()[..length]);
            rest = &rest[length..];
        }
        if is_in_list && self.errors == errors_before {
            self.reject(line, CaseFileError::ListNeverClosed);
        }
    }

    /// Takes the object that opens `text`, and returns the length to move on by.
    fn object(&mut self, text: &'a str, line: u64, depth: JsonLevel) -> usize {
        let reach = if self.errors < MOST_UNBOUNDED_ERRORS {
            text
        } else {
            &text[..next_record(text)]
        };
        let mut rest = reach;
        let object = match members(&mut rest) {
            Ok(members) => Object {
                text: &text[..offset_in(text, rest)],
                members,
            },
            Err(error) => return self.broken_object(text, line, depth, (error, rest)),
        };
        let length = object.text.len();
        // A parameter may be called `cases` too, but it never holds objects.
        let list = object.member("cases").filter(|list| holds_objects(list));
        match list {
            Some(list) if depth == JsonLevel::File && !object.is_saved_results() => {
                self.read(list, line + line_of(text, list) - 1, JsonLevel::UnderCases);
            }
            _ => self.records.push(Record {
                line,
                object: Ok(object),
            }),
        }
        length
    }

    fn broken_object(
        &mut self,
        text: &'a str,
        line: u64,
        depth: JsonLevel,
        (error, place): (JsonError, &'a str),
    ) -> usize {
        static WRAPPER: LazyLock<Regex> = LazyLock::new(|| {
            Regex::new(r#"^\{[^\[{]*"cases" *:\s*"#).expect("the pattern is valid")
        });
        let lines_in = line_of(text, place) - 1;
        let list = WRAPPER.find(text).map(|start| &text[start.end()..]);
        if let Some(list) = list
            && depth == JsonLevel::File
            && holds_objects(list)
        {
            // The fault is most likely in one of the records, or the file is cut short.
            let errors_before = self.errors;
            self.read(list, line + line_of(text, list) - 1, JsonLevel::UnderCases);
            if self.errors == errors_before {
                self.reject(line + lines_in, CaseFileError::Json(error));
            }
            return text.len();
        }
        let length = next_record(text);
        let own_lines = count_line_ends(text[..length].trim_end().as_bytes());
        self.reject(line + lines_in.min(own_lines), CaseFileError::Json(error));
        length
    }

    fn reject(&mut self, line: u64, error: CaseFileError) {
        self.errors += 1;
        self.records.push(Record {
            line,
            object: Err(error),
        });
    }
}

fn holds_objects(list: &str) -> bool {
    list.strip_prefix('[')
        .is_some_and(|inside| inside.trim_start().starts_with('{'))
}

fn quoted(rest: &str) -> String {
    excerpt(&rest[..first_line(rest.as_bytes()).0])
}

/// Says where to go on after an error: at the next `{` that starts a line or a member, and is no value.
fn next_record(text: &str) -> usize {
    static START: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r#"\n *\{|\{\s*"[^"\n]*" *:"#).expect("the pattern is valid"));
    let brace = |found: regex::Match| found.start() + found.as_str().find('{').unwrap_or(0);
    let is_record = |&at: &usize| at > 0 && !text[..at].trim_end_matches(' ').ends_with(':');
    let found = START.find_iter(text).map(brace).find(is_record);
    found.unwrap_or(text.len())
}

/// Takes an object off the front of `rest`. After an error, `rest` starts at the fault.
fn members<'a>(rest: &mut &'a str) -> Result<Vec<(String, &'a str)>, JsonError> {
    let mut members = Vec::new();
    take(rest, '{');
    while !take(rest, '}') {
        if rest.is_empty() {
            return Err(JsonError::CutShort);
        }
        if !members.is_empty() && !take(rest, ',') {
            return Err(JsonError::NoComma { text: quoted(rest) });
        }
        let start = *rest;
        let name = serde_json::from_str(value(rest)?).ok();
        let (Some(name), true) = (name, take(rest, ':')) else {
            *rest = start;
            return Err(JsonError::NoName { text: quoted(rest) });
        };
        members.push((name, value(rest)?));
    }
    Ok(members)
}

/// Takes this character if it comes next. Blanks before it, and after one that is no brace, go too.
fn take(rest: &mut &str, wanted: char) -> bool {
    *rest = rest.trim_start();
    let Some(after) = rest.strip_prefix(wanted) else {
        return false;
    };
    *rest = if wanted == '}' {
        after
    } else {
        after.trim_start()
    };
    true
}

fn value<'a>(rest: &mut &'a str) -> Result<&'a str, JsonError> {
    let text = *rest;
    let length = match text.as_bytes().first().ok_or(JsonError::CutShort)? {
        b'"' => end_of_string(text.as_bytes(), 1),
        b'[' => end_of_brackets(text.as_bytes(), b'[', b']'),
        b'{' => end_of_brackets(text.as_bytes(), b'{', b'}'),
        _ => Some(
            text.find([' ', '\n', ',', ':', '}', ']'])
                .unwrap_or(text.len()),
        ),
    };
    match length {
        None => Err(JsonError::NeverClosed { text: quoted(text) }),
        Some(0) => Err(JsonError::NoValue { text: quoted(text) }),
        Some(length) => {
            *rest = &text[length..];
            Ok(&text[..length])
        }
    }
}

fn end_of_brackets(text: &[u8], open: u8, close: u8) -> Option<usize> {
    let first_item = text.iter().find(|byte| !b"[ \n".contains(byte));
    let has_members = first_item == Some(&b'{');
    let (mut end, mut depth) = (1, 1);
    while depth > 0 {
        end += memchr3(open, close, b'"', &text[end..])? + 1;
        match text[end - 1] {
            b'"' => {
                end = end_of_string(text, end)?;
                // An open array has run into a member, and would take the bracket that closes the list.
                if !has_members && text.get(end) == Some(&b':') {
                    return None;
                }
            }
            bracket if bracket == open => depth += 1,
            _ => depth -= 1,
        }
    }
    Some(end)
}

/// `start` is just after the opening quote.
fn end_of_string(text: &[u8], start: usize) -> Option<usize> {
    let mut escaped = None;
    for at in memchr3_iter(b'"', b'\\', b'\n', &text[start..]).map(|at| start + at) {
        match text[at] {
            b'\n' => return None,
            b'"' if escaped != Some(at) => return Some(at + 1),
            b'\\' if escaped != Some(at) => escaped = Some(at + 1),
            _ => {}
        }
    }
    None
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::case_file::relax;

    /// Writes each record as its line, with its first value or `!`.
    fn read(text: &str) -> Vec<String> {
        let shown = |Record { line, object }| match object {
            Ok(object) => format!("{line}:{}", object.members[0].1),
            Err(_) => format!("{line}!"),
        };
        records(&relax(text)).into_iter().map(shown).collect()
    }

    #[test]
    fn a_bad_record_costs_one_case_in_every_form_of_file() {
        let (first, last) = (r#"{"s": "({", "n": 1}"#, r#"{"s": "\\\"]", "n": 3}"#);
        for bad in [
            r#"{"s": "open, "n": 2}"#,
            r#"{"s": "open"#,
            r#"{"s": [[1], "n": 2}"#,
            r#"{"s": [1]], "n": 2}"#,
            r#"{"s": 1 "n": 2}"#,
            r#"{"s": , "n": 2}"#,
            r#"{"s" 1}"#,
            r#"{"s": 1, "n": 2"#,
            r#"{"s":"#,
            r#""s": 1}"#,
            "7",
        ] {
            for end in ["\n", "\r\n", "\r"] {
                let list = [first, bad, last].join(&format!(",{end}"));
                for text in [
                    [first, bad, last].join(end),
                    format!("[{list}]"),
                    format!("{{\"title\": \"x\", \"cases\": [{list}]}}{end}"),
                ] {
                    assert_eq!(read(&text), [r#"1:"({""#, "2!", r#"3:"\\\"]""#], "{text}");
                }
            }
        }
    }

    #[test]
    fn a_file_that_is_cut_short_keeps_its_whole_records() {
        let text = "{\"cases\": [\n{\"a\": [1, 2]},\n{\"a\": [3, 4]}\n]}";
        for length in text.find("},").unwrap() + 1..text.len() - 1 {
            let records = read(&text[..length]);
            assert_eq!(records[0], "2:[1, 2]", "{length}");
            assert!(records.last().unwrap().ends_with('!'), "{length}");
        }
    }

    #[test]
    fn many_bad_records_hide_no_good_one() {
        let records = read(&"{\"a\": [1\n{\"a\": 2}\n".repeat(50));
        assert_eq!(records.len(), 100);
        assert_eq!(records[98..], ["99!", "100:2"]);
    }

    #[test]
    fn a_parameter_may_be_called_cases() {
        assert_eq!(read(r#"{"cases": [[1], [2]]}"#), ["1:[[1], [2]]"]);
    }
}
