//! Cases as JSON or JSON Lines, with a member for each parameter.

use std::borrow::Cow;
use std::collections::BTreeSet;
use std::fmt;

use serde::de::{Deserializer, MapAccess, Visitor};
use serde_json::value::RawValue;

use super::record::{CaseFile, Cell, Record, Role};
use crate::support::json_relax::relax;
use crate::support::text::{excerpt, trim};

type Object<'a> = Vec<(String, &'a RawValue)>;

/// This reads an object's members in order, and keeps those that repeat.
struct Members;

impl<'de> Visitor<'de> for Members {
    type Value = Object<'de>;

    fn expecting(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str("an object with a member for each parameter")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut members: A) -> Result<Self::Value, A::Error> {
        std::iter::from_fn(|| members.next_entry().transpose()).collect()
    }
}

fn object(json: &str) -> Result<Object<'_>, String> {
    let mut reader = serde_json::Deserializer::from_str(json);
    let members = reader
        .deserialize_map(Members)
        .and_then(|members| reader.end().map(|()| members));
    members.map_err(|error| cause(&error))
}

fn cause(error: &serde_json::Error) -> String {
    let text = error.to_string();
    text.rsplit_once(" at line ")
        .map_or(&*text, |(cause, _)| cause)
        .to_owned()
}

pub(super) fn read_lines(text: &str, file: &mut CaseFile) {
    let lines = text
        .split(if text.contains('\n') { '\n' } else { '\r' })
        .zip(1..);
    let lines: Vec<_> = lines
        .filter(|(json, _)| !trim(json).is_empty())
        .map(|(json, line)| (line, object(json).map_err(|_| relax(json))))
        .collect();
    let objects = lines
        .iter()
        .filter_map(|(line, first_try)| match first_try {
            Ok(members) => Some((*line, Ok(members.clone()))),
            Err(relaxed) if trim(relaxed).is_empty() => None,
            Err(relaxed) => Some((*line, object(trim(relaxed).trim_end_matches(',')))),
        });
    add(objects, file);
}

/// Takes one case, a list of cases, a list under `cases`, or several of these in a row.
pub(super) fn read_document(text: &str, file: &mut CaseFile) {
    fn values(text: &str) -> serde_json::Result<Vec<&RawValue>> {
        serde_json::Deserializer::from_str(text)
            .into_iter()
            .collect()
    }
    let mut relaxed = Cow::Borrowed(text);
    let values = match values(text) {
        Ok(values) => Ok(values),
        Err(_) => {
            relaxed = relax(text).into();
            values(&relaxed)
        }
    };
    let values = match values {
        Ok(values) => values,
        Err(error) => {
            return file.refuse(
                error.line() as u64,
                format!("this is not JSON: {}", cause(&error)),
            );
        }
    };
    let (mut objects, mut counted_to, mut line) = (Vec::new(), 0, 1);
    let is_parameter = file
        .definition
        .signature
        .names()
        .any(|name| name == "cases");
    for mut value in values {
        let listed = object(value.get()).ok().and_then(|members| {
            members
                .into_iter()
                .find(|(name, _)| name == "cases" && !is_parameter)
        });
        value = listed.map_or(value, |(_, list)| list);
        for case in
            serde_json::from_str::<Vec<&RawValue>>(value.get()).unwrap_or_else(|_| vec![value])
        {
            let start = case.get().as_ptr().addr() - relaxed.as_ptr().addr();
            line +=
                memchr::memchr_iter(b'\n', &relaxed.as_bytes()[counted_to..start]).count() as u64;
            counted_to = start;
            objects.push((line, object(case.get())));
        }
    }
    add(objects, file);
}

fn add<'a>(
    objects: impl IntoIterator<Item = (u64, Result<Object<'a>, String>)>,
    file: &mut CaseFile,
) {
    let mut ignored = BTreeSet::new();
    let mut cell = |(name, value): (String, &'a RawValue)| {
        let role = Role::named(&name, &file.definition.signature);
        ignored.extend(role.is_none().then(|| excerpt(&name)));
        Some((role?, Cell::Json(value.get())))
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
