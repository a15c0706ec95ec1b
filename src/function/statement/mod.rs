//! Reads a problem's title, signature and examples from its statement.

mod binding;
mod block;
mod cell;
mod column;
mod html;
mod pasted;
mod table;
mod title;
mod vote;

use std::path::Path;

use crate::language::Submission;
use crate::results::{Invalid, Signature};
use crate::support::encoding::decode_file;
use crate::support::text::{composed, counted, excerpt};
use block::Row;
use table::Table;
use vote::Reading;

pub(crate) struct Statement {
    pub title: String,
    pub signature: Signature,
    pub examples: Vec<Example>,
    /// These are the examples that could not be read.
    pub invalid: Vec<Invalid>,
    pub warnings: Vec<String>,
}

/// The values are JSON of the signature's types, and the arguments are in its order.
pub(crate) struct Example {
    pub arguments: Vec<String>,
    pub expected: String,
}

/// Reads a statement. The submissions' declarations settle the parameters' order and types.
pub(crate) fn read(path: &Path, submissions: &[&Submission]) -> Result<Statement, Invalid> {
    let source = path.display().to_string();
    let decoded = decode_file(path).map_err(|cause| Invalid::new(&source, None, cause))?;
    let text = composed(&decoded.text)
        .replace("\r\n", "\n")
        .replace('\r', "\n");
    let page = html::is_html(&text).then(|| html::read(&text));
    let table = match &page {
        // Markdown may hold some HTML and still draw its table with pipes.
        Some(page) => Table::find(&page.blocks)
            .or_else(|cause| Table::find(&pasted::read_markdown(&text)).map_err(|_| cause)),
        None => Table::find(&pasted::read(&text)),
    };
    let table = table.map_err(|cause| Invalid::new(&source, None, cause))?;
    let declarations: Vec<_> = submissions.iter().map(|it| it.declarations()).collect();
    let prose = page.as_ref().map_or(&text, |page| &page.text);
    let reading = vote::decide(&table, &declarations, prose)
        .map_err(|cause| Invalid::new(&source, table.line, cause))?;

    let (mut examples, mut invalid) = (Vec::new(), Vec::new());
    for (number, row) in (1..).zip(&table.rows) {
        match example(row, &table, &reading) {
            Ok(example) => examples.push(example),
            Err(cause) => invalid.push(Invalid::new(
                &source,
                row.line,
                format!("example {number}: {cause}"),
            )),
        }
    }
    if examples.is_empty() {
        return Err(invalid.swap_remove(0));
    }
    let warnings = decoded.notice.into_iter().chain(reading.warnings);
    Ok(Statement {
        title: title::find(path, &text, page.and_then(|page| page.title)),
        signature: reading.signature,
        examples,
        invalid,
        warnings: warnings
            .map(|warning| format!("{source}: {warning}"))
            .collect(),
    })
}

fn example(row: &Row, table: &Table, reading: &Reading) -> Result<Example, String> {
    if row.cells.len() != table.headings.len() {
        return Err(format!(
            "the row has {}, and the table has {}",
            counted(row.cells.len(), "cell"),
            counted(table.headings.len(), "heading")
        ));
    }
    let json = |column: usize, kind| {
        cell::json(&row.cells[column], kind)
            .map_err(|cause| format!("column {}: {cause}", excerpt(&table.headings[column])))
    };
    let parameters = reading.columns.iter().zip(&reading.signature.parameters);
    Ok(Example {
        arguments: parameters
            .map(|(&column, parameter)| json(column, parameter.kind))
            .collect::<Result<_, _>>()?,
        expected: json(reading.answer, reading.signature.returns)?,
    })
}
