//! `NAME.json` with one case or a list of them, and `NAME.jsonl` with one a line.
//!
//! Both are read object by object, so that a syntax error costs one case and not the file.

use std::borrow::Cow;
use std::fmt;
use std::fs::File;
use std::io::Read;
use std::sync::Arc;

use serde::de::{Deserialize, Deserializer, MapAccess, Visitor};
use serde_json::value::RawValue;

use super::fields::{Field, ParseError, agree, is_truth, parse_answer, parse_grid, parse_weight};
use super::source::Source;
use crate::lock_and_key::puzzle::{Case, Grid, Origin, Puzzle, Suite};
use crate::support::encoding::{decode_reader, unreadable};
use crate::support::json_relax::relax;
use crate::support::lines::{count_line_ends, first_line, line_of};
use crate::support::text::{composed, excerpt, trim};

const MOST_FILE_BYTES: usize = 1 << 30;

pub(super) fn load(source: &Source) -> Suite {
    let mut suite = match File::open(&source.path) {
        Ok(file) => load_from(source, file),
        Err(error) => source.invalid(None, unreadable(&error)).into(),
    };
    suite.files.push(source.path.clone());
    suite
}

pub(super) fn load_from(source: &Source, reader: impl Read) -> Suite {
    let decoded = match decode_reader(reader, MOST_FILE_BYTES) {
        Ok(decoded) => decoded,
        Err(message) => return source.invalid(None, message).into(),
    };
    let mut reader = Reader {
        source,
        origin: Arc::new(source.origin.clone()),
        suite: Suite::default(),
        syntax_errors: 0,
    };
    reader.read(&relax(&decoded.text), 1, true);
    let mut suite = reader.suite;
    if suite.len() == 1 && suite.invalid.is_empty() && suite[0].name.is_empty() {
        suite.update_in_parallel(|_, case| case.name = source.stem().into());
    } else if suite.is_empty() && suite.invalid.is_empty() && suite.warnings.is_empty() {
        suite
            .invalid
            .push(source.invalid(None, "the file holds no cases"));
    }
    suite.warnings.extend(source.warning(decoded.notice));
    suite
}

/// Says whether a file with no telling extension is JSON and not a manifest.
pub(super) fn starts_like_json(text: &str) -> bool {
    let text = trim(text);
    let object = trim(text.strip_prefix('[').unwrap_or(text));
    object
        .strip_prefix('{')
        .is_some_and(|members| trim(members).starts_with('"'))
}

struct Reader<'a> {
    source: &'a Source,
    origin: Arc<Origin>,
    suite: Suite,
    syntax_errors: usize,
}

impl Reader<'_> {
    fn read(&mut self, mut rest: &str, mut line: u64, outermost: bool) {
        let mut open_lists = 0;
        let errors_before = self.suite.invalid.len();
        while let Some(&byte) = rest.as_bytes().first() {
            let length = match byte {
                b' ' | b'\n' | b'\r' | b',' => {
                    rest.len() - rest.trim_start_matches([' ', '\n', '\r', ',']).len()
                }
                b'[' if open_lists == 0 => {
                    open_lists += 1;
                    1
                }
                b']' if open_lists == 1 => {
                    open_lists -= 1;
                    1
                }
                b'{' => self.object(rest, line, outermost),
                _ => {
                    let found = excerpt(&rest[..first_line(rest.as_bytes()).0]);
                    self.reject(
                        line,
                        format!("found {found}, expected an object with \"key\" and \"lock\""),
                    );
                    next_object(rest)
                }
            };
            line += count_line_ends(&rest.as_bytes()[..length]);
            rest = &rest[length..];
        }
        if open_lists > 0 && self.suite.invalid.len() == errors_before {
            self.reject(
                line,
                "the list is never closed; the file may be cut short".to_owned(),
            );
        }
    }

    /// Takes the object that opens `text`, and gives the length to move on by.
    fn object(&mut self, text: &str, line: u64, outermost: bool) -> usize {
        // Each failed object may have been read to the file's end, which must not go on for ever.
        let reach = if self.syntax_errors < 8 {
            text.len()
        } else {
            next_object(text)
        };
        let mut stream = serde_json::Deserializer::from_str(&text[..reach]).into_iter::<Members>();
        let members = match stream.next() {
            Some(Ok(Members(members))) => members,
            failure => {
                self.syntax_errors += 1;
                let length = next_object(text);
                let (lines_in, cause) = match failure {
                    Some(Err(error)) => (error.line() as u64, error.to_string()),
                    _ => (1, String::new()),
                };
                let lines_in = lines_in
                    .saturating_sub(1)
                    .min(count_line_ends(text[..length].trim_end().as_bytes()));
                self.reject(
                    line + lines_in,
                    format!(
                        "not valid JSON: {}",
                        cause.split(" at line ").next().unwrap_or_default()
                    ),
                );
                return length;
            }
        };
        let member = |wanted: &str| {
            members
                .iter()
                .find(|(name, _)| name == wanted)
                .map(|(_, value)| value.get())
        };
        if member("schema").is_some() && member("contestants").is_some() {
            self.suite
                .append(self.source.passed_over("it holds saved results, not cases"));
        } else if let Some(list) = member("cases").filter(|list| outermost && list.starts_with('['))
        {
            self.read(list, line + line_of(text, list) - 1, false);
        } else {
            let has_answer = members
                .iter()
                .any(|(name, _)| Field::named(name) == Some(Field::Expected));
            if let Some((name, _)) = members.iter().find(|(_, value)| {
                !has_answer && self.suite.warnings.is_empty() && is_truth(value.get())
            }) {
                let warning = format!(
                    "there is no \"expected\", so bitboard supplies the answer; ignored: {}",
                    excerpt(name)
                );
                self.suite
                    .warnings
                    .push(format!("{}:{line}: {warning}", self.origin.source));
            }
            match read_case(text, &members) {
                Ok(case) => self.suite.push(Case {
                    origin: Some(self.origin.clone()),
                    line: line as u32,
                    ..case
                }),
                Err(error) => self.reject(line + error.lines_in, error.message),
            }
        }
        stream.byte_offset()
    }

    fn reject(&mut self, line: u64, message: String) {
        self.suite
            .invalid
            .push(self.source.invalid(Some(line), message));
    }
}

/// Says where to go on after an error: the next `{` that opens a member.
fn next_object(text: &str) -> usize {
    let opens_member =
        |&(index, _): &(usize, &str)| index > 0 && text[index + 1..].trim_start().starts_with('"');
    let found = text
        .match_indices('{')
        .filter(opens_member)
        .find(|&(index, _)| !text[..index].trim_end_matches(' ').ends_with(':'));
    found.map_or(text.len(), |(index, _)| index)
}

fn read_case(object: &str, members: &[(String, &RawValue)]) -> Result<Case, ParseError> {
    let mut grids = [None, None];
    let (mut expected, mut weight) = (None, 1.0);
    let mut labels = [Cow::default(), Cow::default()];
    for (name, value) in members {
        let Some(field) = Field::named(name) else {
            continue;
        };
        let mut take = || -> Result<(), ParseError> {
            match field {
                Field::Key | Field::Lock => {
                    if grids[usize::from(field == Field::Lock)]
                        .replace(read_grid(field, value.get())?)
                        .is_some()
                    {
                        return Err(format!("{}: it is given twice", field.label()).into());
                    }
                }
                Field::Expected => expected = agree(expected, parse_answer(&plain(value.get()))?)?,
                Field::Name => labels[0] = plain(value.get()),
                Field::Family => labels[1] = plain(value.get()),
                Field::Weight => weight = parse_weight(&plain(value.get()))?,
            }
            Ok(())
        };
        take().map_err(|error| ParseError {
            lines_in: error.lines_in + line_of(object, value.get()) - 1,
            ..error
        })?;
    }
    let [key, lock] = grids;
    let missing = |label| format!("the object has no \"{label}\"");
    let puzzle = Puzzle::new(
        key.ok_or_else(|| missing("key"))?,
        lock.ok_or_else(|| missing("lock"))?,
    );
    Ok(Case {
        family: trim(&labels[1]).into(),
        weight,
        ..Case::new(&composed(trim(&labels[0])), puzzle, expected)
    })
}

/// Returns a string's content, nothing for `null`, and any other value as it is written.
fn plain(value: &str) -> Cow<'_, str> {
    if value.starts_with('"') || value == "null" {
        serde_json::from_str::<Option<String>>(value)
            .map_or(value.into(), |text| text.unwrap_or_default().into())
    } else {
        value.into()
    }
}

/// Reads nested lists, a string in any grid form, or a list of rows as strings.
fn read_grid(field: Field, value: &str) -> Result<Grid, ParseError> {
    if value.starts_with('"') {
        return parse_grid(field, &plain(value)).map_err(|error| error.message.into());
    }
    match serde_json::from_str::<Vec<String>>(value) {
        Ok(rows) => parse_grid(field, &rows.join("/")),
        Err(_) => parse_grid(field, value),
    }
}

/// `Members` holds an object's members in order, repeats included, with their values unparsed.
struct Members<'a>(Vec<(String, &'a RawValue)>);

impl<'de> Deserialize<'de> for Members<'de> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Self(Vec::new()))
    }
}

impl<'de> Visitor<'de> for Members<'de> {
    type Value = Self;

    fn expecting(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str("an object")
    }

    fn visit_map<Map: MapAccess<'de>>(mut self, mut map: Map) -> Result<Self, Map::Error> {
        while let Some(member) = map.next_entry()? {
            self.0.push(member);
        }
        Ok(self)
    }
}
