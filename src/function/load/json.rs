//! Cases as JSON or JSON Lines, with a member for each parameter.

use std::collections::BTreeSet;

use super::error::CaseWarning;
use super::given_case::{CaseFile, Role};
use super::written::Written;
use crate::case_file::json::{Object, Record, records};
use crate::case_file::{CaseFileWarning, relax};
use crate::support::text::excerpt;

const MOST_IGNORED_NAMED: usize = 10;

pub(super) fn read(text: &str, file: &mut CaseFile) {
    let json = relax(text);
    let (mut cases, mut ignored) = (Vec::new(), BTreeSet::new());
    for Record { line, object } in records(&json) {
        if object.as_ref().is_ok_and(Object::is_saved_results) {
            file.warn(CaseFileWarning::HoldsResults);
            continue;
        }
        let values = object.map(|object| {
            let mut values = Vec::new();
            for (name, value) in object.members {
                match Role::named(&name, &file.definition.signature) {
                    Some(role) => values.push((role, Written::Json(value))),
                    None => _ = ignored.insert(excerpt(&name)),
                }
            }
            values
        });
        cases.push((line, values.map_err(Into::into)));
    }
    if !ignored.is_empty() {
        let names = Vec::from_iter(ignored.into_iter().take(MOST_IGNORED_NAMED)).join(", ");
        file.warn(CaseWarning::IgnoredMembers { names });
    }
    file.add(cases);
}
