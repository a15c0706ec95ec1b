//! Splits CSV or TSV into rows, strictly: a bad quote spoils its own line and no other.
//!
//! The csv crate lets an open quote swallow the rest of a file, so each field that it finds is checked here.

use std::borrow::Cow;
use std::ops::Range;

use csv_core::{ReadFieldResult, Reader, ReaderBuilder};

use super::lines::{count_line_ends, first_line};
use super::text::{is_blank, trim};

#[derive(Clone, Debug)]
pub(crate) struct Row<'a> {
    /// Lines are counted from 1.
    pub line: u64,
    pub fields: Vec<Field<'a>>,
    /// A quote never closes, or closes inside its field. The row is then one line, split at every delimiter.
    pub has_bad_quote: bool,
}

impl Row<'_> {
    /// Returns a field's text without blanks around it, or nothing where the row is shorter.
    pub fn trimmed(&self, column: usize) -> &str {
        self.fields
            .get(column)
            .map_or("", |field| trim(&field.text))
    }

    /// Counts the fields up to the last one that holds anything.
    pub fn width(&self) -> usize {
        let is_filled = |field: &Field| !trim(&field.text).is_empty();
        self.fields
            .iter()
            .rposition(is_filled)
            .map_or(0, |last| last + 1)
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Field<'a> {
    /// The field's content, without the quotes of CSV.
    pub text: Cow<'a, str>,
    /// The field as the file has it.
    pub raw: &'a str,
    /// The place of `raw` in the file's text.
    pub span: Range<usize>,
}

impl<'a> Field<'a> {
    pub fn is_quoted(&self) -> bool {
        self.raw.starts_with('"')
    }

    fn plain(text: &'a str, span: Range<usize>) -> Self {
        let raw = &text[span.clone()];
        Self {
            text: raw.into(),
            raw,
            span,
        }
    }

    /// Returns `None` for a bad quote.
    fn read(text: &'a str, span: Range<usize>) -> Option<Self> {
        let mut field = Self::plain(text, span);
        if let Some(opened) = field.raw.strip_prefix('"') {
            let content = opened.trim_end_matches(is_blank).strip_suffix('"')?;
            field.text = content.into();
            if content.contains('"') {
                if content.split("\"\"").any(|part| part.contains('"')) {
                    return None;
                }
                field.text = content.replace("\"\"", "\"").into();
            }
        }
        Some(field)
    }
}

/// Returns the rows of `text`, without its empty lines.
pub(crate) fn rows(text: &str, delimiter: u8) -> Rows<'_> {
    Rows {
        text,
        delimiter,
        reader: ReaderBuilder::new().delimiter(delimiter).build(),
        start: 0,
        line: 1,
        doubtful_until: 0,
    }
}

pub(crate) struct Rows<'a> {
    text: &'a str,
    delimiter: u8,
    reader: Reader,
    start: usize,
    line: u64,
    /// Rows that a bad quote has reached over are single lines, so that no text is read more than twice.
    doubtful_until: usize,
}

impl<'a> Rows<'a> {
    fn advance_to(&mut self, place: usize) {
        self.line += count_line_ends(&self.text.as_bytes()[self.start..place]);
        self.start = place;
    }

    /// Reads the next row, up to `limit` at most. An error is the end of the field with the bad quote.
    fn fields(&mut self, limit: usize) -> Result<Vec<Field<'a>>, usize> {
        let (mut fields, mut start, mut end) = (Vec::new(), self.start, self.start);
        let mut unused = [0; 1024];
        self.reader.reset();
        loop {
            // People type a space between a comma and a quote.
            let unpadded = self.text[start..limit].trim_start_matches(' ');
            if end == start && unpadded.starts_with('"') {
                start = limit - unpadded.len();
                end = start;
            }
            let input = &self.text.as_bytes()[end..limit];
            let (result, read, _) = self.reader.read_field(input, &mut unused);
            end += read;
            let is_last = match result {
                ReadFieldResult::Field { record_end } => record_end,
                ReadFieldResult::End => true,
                ReadFieldResult::InputEmpty | ReadFieldResult::OutputFull => continue,
            };
            // The reader takes the delimiter or the line end along with a field.
            let span = start..end - usize::from(read > 0);
            fields.push(Field::read(self.text, span).ok_or(end)?);
            if is_last {
                return Ok(fields);
            }
            start = end;
        }
    }

    fn plain_fields(&self, line_end: usize) -> Vec<Field<'a>> {
        let mut start = self.start;
        let parts = self.text[start..line_end].split(char::from(self.delimiter));
        let field = |part: &str| {
            let span = start..start + part.len();
            start = span.end + 1;
            Field::read(self.text, span.clone()).unwrap_or_else(|| Field::plain(self.text, span))
        };
        parts.map(field).collect()
    }
}

impl<'a> Iterator for Rows<'a> {
    type Item = Row<'a>;

    fn next(&mut self) -> Option<Row<'a>> {
        // Files that were joined have a byte order mark at the start of a later line.
        let rest = self.text[self.start..].trim_start_matches(['\r', '\n', '\u{feff}']);
        if rest.is_empty() {
            return None;
        }
        self.advance_to(self.text.len() - rest.len());
        let line_end = self.start + first_line(rest.as_bytes()).0;
        let limit = if line_end < self.doubtful_until {
            line_end
        } else {
            self.text.len()
        };
        let (fields, has_bad_quote) = match self.fields(limit) {
            Ok(fields) => (fields, false),
            Err(reached) => {
                self.doubtful_until = self.doubtful_until.max(reached - 1);
                (self.plain_fields(line_end), true)
            }
        };
        let line = self.line;
        self.advance_to(fields.last().map_or(line_end, |last| last.span.end));
        Some(Row {
            line,
            fields,
            has_bad_quote,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::support::dice::Dice;

    /// Writes each row as its line and fields, with `!` for a bad quote.
    fn read(text: &str) -> Vec<String> {
        let shown = |row: Row| {
            let fields: Vec<_> = row.fields.iter().map(|field| &*field.text).collect();
            let mark = if row.has_bad_quote { "!" } else { ":" };
            format!("{}{mark}{}", row.line, fields.join("|"))
        };
        rows(text, b',').map(shown).collect()
    }

    #[test]
    fn rows_know_their_lines_whatever_ends_them() {
        for end in ["\n", "\r\n", "\r"] {
            let text = ["a,b", "", "\"x,\"\"y\"\"\" ,", "\"1", "2\",z", "last,"].join(end);
            let two_lines = format!("4:1{end}2|z");
            assert_eq!(read(&text), ["1:a|b", "3:x,\"y\"|", &two_lines, "6:last|"]);
        }
    }

    #[test]
    fn a_bad_quote_costs_only_its_line() {
        assert_eq!(read("b,\"B\nc,C\nd,D\n"), ["1!b|\"B", "2:c|C", "3:d|D"]);
        assert_eq!(
            read("\"a,1\n\"b,c\",2\n\"d\"x,3\n\"e\nf\",4"),
            ["1!\"a|1", "2:b,c|2", "3!\"d\"x|3", "4:e\nf|4"]
        );
    }

    #[test]
    fn what_the_csv_crate_writes_is_read_back() {
        let pieces = ["a", "가", ",", "\"", "\n", "\r\n", " "];
        for seed in 0..500 {
            let mut dice = Dice::new(seed, 0);
            let mut field = || -> String {
                (0..dice.below(4))
                    .map(|_| pieces[dice.below(pieces.len())])
                    .collect()
            };
            let table: Vec<Vec<String>> = (0..3).map(|_| vec![field(), field()]).collect();
            let mut writer = csv::Writer::from_writer(Vec::new());
            for row in &table {
                writer.write_record(row).unwrap();
            }
            let text = String::from_utf8(writer.into_inner().unwrap()).unwrap();
            let texts = |row: Row| Vec::from_iter(row.fields.iter().map(|it| it.text.to_string()));
            assert_eq!(Vec::from_iter(rows(&text, b',').map(texts)), table);
        }
    }
}
