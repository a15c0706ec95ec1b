//! Reads a problem's title, signature and examples from its statement, and from nothing else.

mod block;
mod cell;
mod column;
mod error;
mod html;
mod inference;
mod limits;
mod pasted;
mod prose;
mod reference;
mod table;
#[cfg(test)]
mod tests;
mod title;

use std::path::{Path, PathBuf};

use super::at_line::AtLine;
use crate::results::{Ambiguity, Invalid, Leeway, Parameter, Signature};
use crate::support::encoding::decode_file;
use crate::support::locale::Message;
use crate::support::text::{composed, unused_name};
use block::{Passage, TableRow};
use column::{ExampleColumn, ExampleColumns};
pub(crate) use error::{CellError, RowError, StatementError, StatementWarning};
use inference::ColumnType;
use table::Table;

pub(crate) struct Statement {
    pub title: String,
    pub signature: Signature,
    pub examples: Vec<Example>,
    /// The lines that give the limits, as they were written.
    pub limits: Vec<String>,
    /// Each example that could not be read has an error.
    errors: Vec<AtLine<StatementError>>,
    warnings: Vec<StatementWarning>,
    answer_heading: String,
    /// The answers are whole numbers without quotes, so a reference may show that they are strings.
    has_bare_answers: bool,
}

/// The values are JSON of the signature's types, and the arguments are in its order.
pub(crate) struct Example {
    /// Examples are counted from 1, with those that could not be read.
    pub number: usize,
    pub arguments: Vec<String>,
    pub expected: String,
}

impl Statement {
    /// Lists the examples that could not be read.
    pub fn invalid(&self, path: &Path) -> Vec<Invalid> {
        self.errors.iter().map(|it| it.in_file(path)).collect()
    }

    pub fn messages(&self, path: &Path) -> Vec<Message> {
        let source = path.display().to_string();
        self.warnings
            .iter()
            .map(|it| Message::at(&source, it))
            .collect()
    }
}

/// BaekjoonHub saves a problem as a folder with its statement in a README.
pub(crate) fn file_at(path: &Path) -> PathBuf {
    if path.is_dir() {
        path.join("README.md")
    } else {
        path.to_owned()
    }
}

pub(crate) fn read(path: &Path) -> Result<Statement, Invalid> {
    let source = path.display().to_string();
    let decoded = decode_file(path).map_err(|cause| Invalid::new(&source, None, cause))?;
    let mut statement = parse(&decoded.text, path).map_err(|it| it.in_file(path))?;
    let notice = decoded.notice.map(StatementWarning::Encoding);
    statement.warnings.extend(notice);
    Ok(statement)
}

/// The `path` only gives a title to a statement that has none.
pub(crate) fn parse(text: &str, path: &Path) -> Result<Statement, AtLine<StatementError>> {
    let text = composed(text).replace("\r\n", "\n").replace('\r', "\n");
    if !html::is_html(&text) {
        let passages = pasted::read(&text);
        let table = Table::find(&passages)?;
        return from_table(title::find(path, &text, None), &table, &text, &passages);
    }
    let page = html::read(&text)?;
    // Markdown may hold some HTML and still draw its table with pipes.
    let table = Table::find(&page.blocks)
        .or_else(|error| Table::find(&pasted::read_markdown(&text)).map_err(|_| error))?;
    let title = title::find(path, &text, page.title);
    from_table(title, &table, &page.text, &page.blocks)
}

fn from_table(
    title: String,
    table: &Table,
    prose: &str,
    passages: &[Passage],
) -> Result<Statement, AtLine<StatementError>> {
    let mut warnings = Vec::new();
    let columns =
        ExampleColumns::of(table, &mut warnings).map_err(|it| AtLine::new(table.line, it))?;
    let (signature, answer) = signature_of(&columns, prose, &mut warnings)?;

    let (mut examples, mut errors) = (Vec::new(), Vec::new());
    for (number, row) in (1..).zip(&table.rows) {
        match example(number, row, table, &columns, &signature) {
            Ok(example) => examples.push(example),
            Err(cause) => errors.push(AtLine::new(
                row.line,
                StatementError::Example { number, cause },
            )),
        }
    }
    if examples.is_empty() {
        return Err(errors.swap_remove(0));
    }
    Ok(Statement {
        title,
        signature,
        examples,
        limits: limits::find(passages),
        errors,
        warnings,
        answer_heading: columns.answer.heading.to_owned(),
        has_bare_answers: answer.ambiguity == Some(Ambiguity::Digits),
    })
}

/// Returns the signature, and what the answer's cells show by themselves.
fn signature_of(
    columns: &ExampleColumns,
    prose: &str,
    warnings: &mut Vec<StatementWarning>,
) -> Result<(Signature, ColumnType), AtLine<StatementError>> {
    let (mut parameters, mut leeway) = (Vec::<Parameter>::new(), Leeway::default());
    for (place, column) in columns.parameters.iter().enumerate() {
        let unnamed = placeholder_name(place);
        let name = unused_name(column.name.unwrap_or(&unnamed), "_", |name| {
            parameters.iter().all(|it| it.name != name)
        });
        let mut found = inference::parameter_type(column, warnings)?;
        if prose::calls_it_a_string(prose, &name) {
            found = found.into_string(column, warnings);
        }
        if columns.is_optional(column) {
            leeway.optional.push(place);
        }
        leeway.parameters.push(found.ambiguity);
        parameters.push(Parameter {
            name,
            kind: found.kind,
        });
    }

    let mut answer = inference::column_type(&columns.answer, warnings)?;
    if prose::asks_for_a_string(prose) {
        answer = answer.into_string(&columns.answer, warnings);
    }
    // Digits in quotes are a wrong answer, unless the statement gives a reason to think otherwise.
    if answer.ambiguity != Some(Ambiguity::Digits) {
        leeway.returns = answer.ambiguity;
    } else if !answer.kind.is_array() && prose::asks_for_a_numeral(prose) {
        leeway.returns = answer.ambiguity;
        warnings.push(StatementWarning::NumberOrString {
            heading: columns.answer.heading.to_owned(),
        });
    }
    let signature = Signature {
        parameters,
        returns: answer.kind,
        leeway: Some(leeway),
    };
    Ok((signature, answer))
}

/// Names the parameter of a column whose heading gives no name.
fn placeholder_name(place: usize) -> String {
    format!("arg{}", place + 1)
}

fn example(
    number: usize,
    row: &TableRow,
    table: &Table,
    columns: &ExampleColumns,
    signature: &Signature,
) -> Result<Example, RowError> {
    row.check(table.headings.len())?;
    let json = |column: &ExampleColumn, kind| {
        column
            .json(&row.cells[column.index], kind)
            .map_err(|cause| RowError::BadCell {
                heading: column.heading.to_owned(),
                cause,
            })
    };
    let parameters = columns.parameters.iter().zip(&signature.parameters);
    Ok(Example {
        number,
        arguments: parameters
            .map(|(column, parameter)| json(column, parameter.kind))
            .collect::<Result<_, _>>()?,
        expected: json(&columns.answer, signature.returns)?,
    })
}

/// Checks what must hold for any text.
#[cfg(any(fuzzing, test))]
pub(crate) fn check(text: &str) {
    use crate::results::Value;
    let path = Path::new("statement");
    let statement = match parse(text, path) {
        Ok(statement) => statement,
        Err(error) => return assert!(!error.in_file(path).message().is_empty()),
    };
    let signature = &statement.signature;
    assert!(signature.to_string().parse::<Signature>().is_ok());
    for example in &statement.examples {
        assert_eq!(example.arguments.len(), signature.parameters.len());
        for (json, parameter) in example.arguments.iter().zip(&signature.parameters) {
            assert!(Value::parse(json, parameter.kind).is_ok());
        }
        assert!(Value::parse(&example.expected, signature.returns).is_ok());
    }
}
