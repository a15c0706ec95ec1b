//! `NAME.json` with one case or a list of them, and `NAME.jsonl` with one a line.

use std::fs::File;
use std::io::Read;

use super::error::{LoadError, LoadWarning, ParseError};
use super::fields::{CasePart, agree, is_truth, parse_answer, parse_grid, parse_weight};
use super::source::Source;
use crate::case_file::json::{Object, Record, plain, records};
use crate::case_file::{CaseFileError, CaseFileWarning, relax};
use crate::lock_and_key::puzzle::{Case, CaseGroups, Grid, Puzzle, Suite};
use crate::support::encoding::{decode_reader, unreadable};
use crate::support::lines::line_of;
use crate::support::locale::Message;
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
        Err(error) => return source.invalid(None, error).into(),
    };
    let mut suite = read(source, &relax(&decoded.text));
    if suite.len() == 1 && suite.invalid.is_empty() && suite[0].name.is_empty() {
        suite.update_in_parallel(|_, case| case.name = source.stem().into());
    } else if suite.is_empty() && suite.invalid.is_empty() && suite.warnings.is_empty() {
        suite
            .invalid
            .push(source.invalid(None, CaseFileError::NoCases));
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

fn read(source: &Source, text: &str) -> Suite {
    let (mut suite, mut groups) = (Suite::default(), CaseGroups::new(&source.origin));
    for Record { line, object } in records(text) {
        if let Ok(object) = &object {
            if object.is_saved_results() {
                suite.append(source.passed_over(CaseFileWarning::HoldsResults));
                continue;
            }
            if suite.warnings.is_empty()
                && let Some(warning) = misnamed_answer(object)
            {
                let place = format!("{}:{line}", source.origin.source);
                suite.warnings.push(Message::at(&place, warning));
            }
        }
        match object
            .map_err(ParseError::from)
            .and_then(|it| read_case(&it, &mut groups))
        {
            Ok(case) => suite.push(Case {
                line: line as u32,
                ..case
            }),
            Err(ParseError { lines_in, cause }) => {
                suite
                    .invalid
                    .push(source.invalid(Some(line + lines_in), cause));
            }
        }
    }
    suite
}

fn misnamed_answer(Object { members, .. }: &Object) -> Option<LoadWarning> {
    let is_answer = |(name, _): &(String, _)| CasePart::named(name) == Some(CasePart::Expected);
    if members.iter().any(is_answer) {
        return None;
    }
    let (name, _) = members.iter().find(|(_, value)| is_truth(value))?;
    let ignored = excerpt(name);
    Some(LoadWarning::NoAnswerMember { ignored })
}

fn read_case(object: &Object, groups: &mut CaseGroups) -> Result<Case, ParseError> {
    let (mut key, mut lock) = (None, None);
    let (mut expected, mut weight) = (None, 1.0);
    let (mut name, mut family) = (String::new(), String::new());
    for (member, value) in &object.members {
        let mut take = || -> Result<(), ParseError> {
            match CasePart::named(member) {
                Some(CasePart::Key) => set_grid(&mut key, CasePart::Key, value)?,
                Some(CasePart::Lock) => set_grid(&mut lock, CasePart::Lock, value)?,
                Some(CasePart::Expected) => {
                    expected = agree(expected, parse_answer(&plain(value))?)?
                }
                Some(CasePart::Name) => name = plain(value),
                Some(CasePart::Family) => family = plain(value),
                Some(CasePart::Weight) => weight = parse_weight(&plain(value))?,
                None => {}
            }
            Ok(())
        };
        take().map_err(|error| ParseError {
            lines_in: error.lines_in + line_of(object.text, value) - 1,
            ..error
        })?;
    }
    let puzzle = Puzzle::new(
        key.ok_or(LoadError::MemberMissing(CasePart::Key))?,
        lock.ok_or(LoadError::MemberMissing(CasePart::Lock))?,
    );
    Ok(Case {
        group: groups.get(trim(&family), weight),
        ..Case::new(&composed(trim(&name)), puzzle, expected)
    })
}

/// Reads nested lists, a string in any grid form, or a list of rows as strings.
fn set_grid(slot: &mut Option<Grid>, field: CasePart, value: &str) -> Result<(), ParseError> {
    if slot.is_some() {
        let field = field.to_string();
        return Err(CaseFileError::GivenTwice { field }.into());
    }
    let grid = if value.starts_with('"') {
        // The lines inside a string are not lines of the file.
        parse_grid(field, &plain(value)).map_err(|error| error.cause)?
    } else if let Ok(rows) = serde_json::from_str::<Vec<String>>(value) {
        parse_grid(field, &rows.join("/"))?
    } else {
        parse_grid(field, value)?
    };
    *slot = Some(grid);
    Ok(())
}
