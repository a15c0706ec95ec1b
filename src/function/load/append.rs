//! Adds cases to the end of a case file, in the form that the file already has.

use std::path::Path;

use super::columns::{named_roles, names_every_parameter};
use super::error::CaseError;
use super::given_case::Role;
use crate::case_file::write::CaseFormat;
use crate::function::families::{EFFICIENCY, expected_column, family_column};
use crate::results::{Input, Invalid, Signature, Value};
use crate::support::encoding::decode_file;
use crate::support::files::{creating, write_atomically};
use crate::support::locale::Worded;
use crate::support::table;
use crate::support::text::csv_cell;

const GAP: &str = "gap";

type Case<'a> = (&'a dyn Input, &'a Value);

fn invalid(path: &Path, cause: impl Worded) -> Invalid {
    Invalid::new(&path.display().to_string(), None, cause)
}

/// Returns the format, and the text so far. It is called before the search too, so that none is wasted.
pub(crate) fn check_path(path: &Path) -> Result<(CaseFormat, String), Invalid> {
    let format = CaseFormat::of(path).ok_or_else(|| invalid(path, CaseError::NotACaseFile))?;
    if !path.metadata().is_ok_and(|metadata| metadata.len() > 0) {
        return Ok((format, String::new()));
    }
    let text = decode_file(path)
        .map_err(|error| invalid(path, error))?
        .text;
    Ok((format, text))
}

pub(crate) fn append(path: &Path, signature: &Signature, cases: &[Case]) -> Result<(), Invalid> {
    let (format, old) = check_path(path)?;
    // The file is rewritten as UTF-8, which Excel knows only by the byte order mark.
    let was_plain = std::fs::read(path)
        .ok()
        .is_none_or(|bytes| bytes == old.as_bytes());
    let mark = if was_plain { "" } else { "\u{feff}" };
    let text = appended(&old, format, signature, cases);
    creating(path.parent().unwrap_or(path), || {
        write_atomically(path, |out| write!(out, "{mark}{text}"))
    })
    .map_err(|error| invalid(path, error))
}

fn appended(old: &str, format: CaseFormat, signature: &Signature, cases: &[Case]) -> String {
    let line_end = if old.contains("\r\n") { "\r\n" } else { "\n" };
    let mut text = old.to_owned();
    let lines = match format {
        CaseFormat::Csv => rows(old, b',', signature, cases),
        CaseFormat::Tsv => rows(old, b'\t', signature, cases),
        CaseFormat::Json | CaseFormat::JsonLines => {
            let objects = Vec::from_iter(cases.iter().map(|case| object(signature, case)));
            let is_new_list = format == CaseFormat::Json && old.trim().is_empty();
            match old
                .trim_end()
                .strip_suffix(']')
                .or(is_new_list.then_some("["))
            {
                Some(open) => {
                    text = open.trim_end().to_owned();
                    if !text.ends_with(['[', ',']) {
                        text.push(',');
                    }
                    vec![objects.join(&format!(",{line_end}")), "]".to_owned()]
                }
                None => objects,
            }
        }
    };
    if !text.is_empty() && !text.ends_with(['\n', '\r']) {
        text.push_str(line_end);
    }
    text + &lines.join(line_end) + line_end
}

fn columns(signature: &Signature) -> Vec<(Role, &str)> {
    let parameters = (0..).map(Role::Parameter).zip(signature.names());
    let family = family_column(signature).map(|heading| (Role::Family, heading));
    let expected = (Role::Expected, expected_column(signature));
    parameters.chain([expected]).chain(family).collect()
}

/// An input that was held to the efficiency limit must stay so.
fn family(input: &dyn Input) -> &'static str {
    input.time_limit().map_or(GAP, |_| EFFICIENCY)
}

fn object(signature: &Signature, &(input, answer): &Case) -> String {
    let labels = [answer.to_string(), format!("\"{}\"", family(input))];
    let members = columns(signature)
        .into_iter()
        .zip(input.arguments().into_iter().chain(labels));
    let members = members.map(|((_, name), json)| format!("\"{name}\": {json}"));
    format!("{{{}}}", Vec::from_iter(members).join(", "))
}

/// The rows follow the file's last header if it has the columns that they need, and else get their own.
fn rows(old: &str, usual: u8, signature: &Signature, cases: &[Case]) -> Vec<String> {
    let last_header = |delimiter| {
        let headers =
            table::rows(old, delimiter).filter(|row| names_every_parameter(row, signature));
        Some((delimiter, named_roles(&headers.last()?, signature)))
    };
    let found = [usual, b',', b'\t', b';'].into_iter().find_map(last_header);
    let delimiter = char::from(found.as_ref().map_or(usual, |it| it.0)).to_string();
    let needs_family = cases.iter().any(|(input, _)| family(*input) == EFFICIENCY);
    let has_room = |roles: &Vec<Option<Role>>| {
        roles.contains(&Some(Role::Expected))
            && (!needs_family || roles.contains(&Some(Role::Family)))
    };
    let mut lines = Vec::new();
    let roles = found.map(|it| it.1).filter(has_room).unwrap_or_else(|| {
        let (roles, headings): (Vec<Role>, Vec<&str>) = columns(signature).into_iter().unzip();
        lines.push(headings.join(&delimiter));
        roles.into_iter().map(Some).collect()
    });
    for &(input, answer) in cases {
        let arguments = input.arguments();
        let cell = |role: &Option<Role>| match role {
            Some(Role::Parameter(place)) => csv_cell(&arguments[*place]),
            Some(Role::Expected) => csv_cell(answer.json()),
            Some(Role::Family) => family(input).to_owned(),
            _ => String::new(),
        };
        lines.push(Vec::from_iter(roles.iter().map(cell)).join(&delimiter));
    }
    lines
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use super::super::{GivenCases, read_text};
    use super::*;
    use crate::function::arguments::Arguments;
    use crate::function::definition::Definition;

    #[test]
    fn an_added_case_is_read_back_after_those_that_were_there() {
        let signature: Signature = "solution(tag: string, nums: int[]) -> int".parse().unwrap();
        let input =
            Arguments::from_json(&Arc::new(signature.clone()), &[r#""a;\"b""#, "[1,2]"]).unwrap();
        let definition =
            Definition::bare(String::new(), signature.clone(), Path::new("problem.toml"));
        let record = r#"{"tag": "x", "nums": [5], "expected": 5}"#;
        for (name, old, before) in [
            ("new.csv", String::new(), 0),
            ("new.json", String::new(), 0),
            ("new.tsv", String::new(), 0),
            (
                "a.csv",
                "name,result,nums,tag\r\nfirst,5,[5],x".to_owned(),
                1,
            ),
            ("a.csv", "tag;nums;expected\nx;[5];5\n".to_owned(), 1),
            ("a.csv", "x,[5],5\n".to_owned(), 1),
            ("a.csv", "tag,nums\nx,[5]\n".to_owned(), 1),
            ("a.json", format!("[{record}]\n"), 1),
            ("a.json", "[]".to_owned(), 0),
            ("a.jsonl", record.to_owned(), 1),
        ] {
            let (path, answer) = (Path::new(name), Value::of_json("3".to_owned()));
            let format = CaseFormat::of(path).unwrap();
            let text = appended(&old, format, &signature, &[(&input, &answer)]);
            let mut given = GivenCases::default();
            read_text(&text, path, String::new(), &definition, &mut given);
            assert_eq!(
                (given.cases.len(), given.invalid.len()),
                (before + 1, 0),
                "{text}"
            );
            let added = &given.cases[before];
            assert_eq!(added.arguments.identity(), input.identity(), "{text}");
            assert_eq!(added.stated, Some(answer), "{text}");
        }
    }
}
