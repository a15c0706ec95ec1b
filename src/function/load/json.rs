//! Cases as JSON or JSON Lines, with a member for each parameter.

use std::collections::BTreeSet;

use super::json_split::{inside, values};
use super::record::{CaseFile, Cell, Record, Role};
use crate::support::json_relax::relax;
use crate::support::text::{excerpt, trim};

/// An object is its members in order, with any that repeat.
type Object<'a> = Vec<(String, &'a str)>;

fn unended(rest: &str) -> String {
    format!(
        "this is not JSON: {} has no end",
        excerpt(rest.lines().next().unwrap_or_default())
    )
}

fn object(json: &str) -> Result<Object<'_>, String> {
    let no_object = || {
        format!(
            "expected an object with a member for each parameter, found {}",
            excerpt(json)
        )
    };
    let parts = values(inside(trim(json).trim_end_matches(','), ['{', '}']).ok_or_else(no_object)?)
        .map_err(unended)?;
    let members = parts
        .chunks(2)
        .map(|pair| match (serde_json::from_str(pair[0]), pair.get(1)) {
            (Ok(name), Some(&value)) => Ok((name, value)),
            _ => Err(format!(
                "this is not JSON: expected a name and a value at {}",
                excerpt(pair[0])
            )),
        });
    members.collect()
}

pub(super) fn read_lines(text: &str, file: &mut CaseFile) {
    let lines = text
        .split(if text.contains('\n') { '\n' } else { '\r' })
        .zip(1..);
    let lines: Vec<_> = lines
        .map(|(json, line)| (line, object(json).map_err(|_| relax(json))))
        .collect();
    let objects = lines
        .iter()
        .filter_map(|(line, first_try)| match first_try {
            Ok(members) => Some((*line, Ok(members.clone()))),
            Err(relaxed) if trim(relaxed).is_empty() => None,
            Err(relaxed) => Some((*line, object(relaxed))),
        });
    add(objects, file);
}

/// Takes one case, a list of cases, a list under `cases`, or several of these in a row.
pub(super) fn read_document(text: &str, file: &mut CaseFile) {
    let may_wrap = file
        .definition
        .signature
        .names()
        .all(|name| name != "cases");
    match objects(text, may_wrap) {
        objects if objects.iter().all(|(_, object)| object.is_ok()) => add(objects, file),
        _ => add(objects(&relax(text), may_wrap), file),
    }
}

/// Returns each case with its line.
fn objects(text: &str, may_wrap: bool) -> Vec<(u64, Result<Object<'_>, String>)> {
    let mut cases = Vec::new();
    let mut gather = || {
        for value in values(text)? {
            let mut members = object(value).into_iter().flatten();
            let listed = members.find(|(name, _)| may_wrap && name == "cases");
            match inside(listed.map_or(value, |(_, list)| list), ['[', ']']) {
                Some(list) => {
                    cases.extend(values(list)?.into_iter().map(|case| (case, object(case))))
                }
                None => cases.push((value, object(value))),
            }
        }
        Ok(())
    };
    if let Err(rest) = gather() {
        cases.push((rest, Err(unended(rest))));
    }
    let (mut counted_to, mut line) = (0, 1);
    let with_line = |(case, object): (&str, _)| {
        let start = case.as_ptr().addr() - text.as_ptr().addr();
        line += memchr::memchr_iter(b'\n', &text.as_bytes()[counted_to..start]).count() as u64;
        counted_to = start;
        (line, object)
    };
    cases.into_iter().map(with_line).collect()
}

fn add<'a>(
    objects: impl IntoIterator<Item = (u64, Result<Object<'a>, String>)>,
    file: &mut CaseFile,
) {
    let mut ignored = BTreeSet::new();
    let mut cell = |(name, value): (String, &'a str)| {
        let role = Role::named(&name, &file.definition.signature);
        ignored.extend(role.is_none().then(|| excerpt(&name)));
        Some((role?, Cell::Json(value)))
    };
    let record = |(line, members): (u64, Result<Object<'a>, String>)| {
        (
            line,
            members.map(|members| members.into_iter().filter_map(&mut cell).collect()),
        )
    };
    let records: Vec<Record> = objects.into_iter().map(record).collect();
    let names = Vec::from_iter(ignored.into_iter().take(10)).join(", ");
    file.warn((!names.is_empty()).then(|| format!("these members are ignored: {names}")));
    file.add(records);
}
