//! Cases as CSV or TSV, with a column for each parameter.

use super::record::{CaseFile, Cell, Role};
use crate::results::Signature;
use crate::support::text::{counted, excerpt, trim};

/// The header may follow this many lines of title.
const MOST_TITLE_LINES: usize = 10;

type Row = (u64, Vec<String>);

pub(super) fn read(text: &str, file: &mut CaseFile) {
    let signature = &*file.definition.signature;
    let (delimiter, header_line) = find_header(text, signature);
    let mut rows = rows(text, delimiter)
        .filter(|(line, cells)| {
            *line >= header_line && cells.iter().any(|cell| !trim(cell).is_empty())
        })
        .peekable();
    let Some((line, first)) = rows.peek().cloned() else {
        return;
    };
    let by_position = (0..signature.parameters.len())
        .map(Role::Parameter)
        .chain([Role::Expected]);
    let by_position: Vec<Option<Role>> = by_position
        .map(Some)
        .take(first.len().max(signature.parameters.len()))
        .collect();
    let is_data = header_line == 0
        && cells(&by_position, first.clone())
            .and_then(|cells| file.case(line, &cells))
            .is_ok();
    let roles = if is_data {
        by_position
    } else {
        rows.next();
        match roles(&first, signature) {
            Ok((roles, warning)) => {
                file.warn(warning);
                roles
            }
            Err(cause) => return file.refuse(line, cause),
        }
    };
    file.add(rows.map(|(line, row)| (line, cells(&roles, row))).collect());
}

/// Returns the delimiter, and the line of the header that names the most columns, or 0 if none names any.
fn find_header(text: &str, signature: &Signature) -> (u8, u64) {
    let head = &text[..(0..=4096)
        .rfind(|&end| text.is_char_boundary(end))
        .unwrap_or(0)];
    let mut best = (0, b',', 0);
    for delimiter in *b",\t;" {
        for (line, cells) in rows(head, delimiter).take(MOST_TITLE_LINES + 1) {
            let named = cells
                .iter()
                .filter(|cell| Role::named(cell, signature).is_some())
                .count();
            if named > best.0 {
                best = (named, delimiter, line);
            }
        }
    }
    match (
        best,
        head.lines()
            .find(|line| !trim(line).is_empty())
            .unwrap_or_default(),
    ) {
        ((1.., delimiter, line), _) => (delimiter, line),
        (_, first) if first.contains('\t') => (b'\t', 0),
        (_, first) if first.contains(';') && !first.contains('"') => (b';', 0),
        _ => (b',', 0),
    }
}

fn rows(text: &str, delimiter: u8) -> impl Iterator<Item = Row> {
    // A pasted table quotes nothing, so a quote there belongs to the cell's JSON.
    let is_quoted = delimiter != b'\t' || text.contains("\"\"\"") || text.contains("\"[");
    let reader = csv::ReaderBuilder::new()
        .delimiter(delimiter)
        .quoting(is_quoted)
        .has_headers(false)
        .flexible(true)
        .from_reader(text.as_bytes());
    let (mut counted_to, mut line) = (0, 1);
    reader
        .into_records()
        .map_while(Result::ok)
        .map(move |record| {
            // The reader's own position is before any blank lines.
            let before = record
                .position()
                .map_or(0, |position| position.byte() as usize);
            let start = text.len() - text[before..].trim_start_matches(['\r', '\n']).len();
            let passed = &text[counted_to..start];
            line += passed
                .matches('\n')
                .count()
                .max(passed.matches('\r').count()) as u64;
            counted_to = start;
            (line, record.iter().map(str::to_owned).collect())
        })
}

/// Matches columns by name. Those that are left go by position to the parameters that are left.
fn roles(
    headings: &[String],
    signature: &Signature,
) -> Result<(Vec<Option<Role>>, Option<String>), String> {
    let mut roles: Vec<Option<Role>> = headings
        .iter()
        .map(|heading| Role::named(heading, signature))
        .collect();
    let unknown: Vec<usize> = (0..roles.len())
        .filter(|&column| roles[column].is_none() && !trim(&headings[column]).is_empty())
        .collect();
    let mut missing: Vec<(Role, &str)> = (0..)
        .map(Role::Parameter)
        .zip(signature.names())
        .filter(|(role, _)| !roles.contains(&Some(*role)))
        .collect();
    if missing.is_empty() {
        let names: Vec<String> = unknown
            .iter()
            .map(|&column| excerpt(&headings[column]))
            .collect();
        return Ok((
            roles,
            (!names.is_empty()).then(|| format!("these columns are ignored: {}", names.join(", "))),
        ));
    }
    if unknown.len() == missing.len() + 1 && !roles.contains(&Some(Role::Expected)) {
        missing.push((Role::Expected, "expected"));
    }
    if unknown.len() != missing.len() {
        return Err(format!(
            "there is no column for `{}`; the columns are {}, expected",
            missing[0].1,
            Vec::from_iter(signature.names()).join(", ")
        ));
    }
    let mut taken = Vec::new();
    for (column, (role, name)) in unknown.into_iter().zip(missing) {
        roles[column] = Some(role);
        taken.push(format!("{} as `{name}`", excerpt(&headings[column])));
    }
    Ok((
        roles,
        Some(format!("taken by position: {}", taken.join(", "))),
    ))
}

fn cells(roles: &[Option<Role>], row: Vec<String>) -> Result<Vec<(Role, Cell<'static>)>, String> {
    if row
        .iter()
        .skip(roles.len())
        .any(|cell| !trim(cell).is_empty())
    {
        return Err(format!(
            "the row has {}, not {}; put quotes around a cell that holds a comma",
            counted(row.len(), "cell"),
            roles.len()
        ));
    }
    let cells = roles
        .iter()
        .zip(row)
        .filter_map(|(role, text)| Some(((*role)?, Cell::Table(text))));
    Ok(cells.collect())
}
