//! Writes a roster back with some cells changed, and every other byte as it was.

use std::collections::BTreeMap;

use encoding_rs::{Encoding, UTF_16BE, UTF_16LE};

use crate::support::table;

/// New texts, by the line on which their row starts and by their column.
pub(super) type Changes = BTreeMap<(u64, usize), String>;

/// A `SheetStyle` is how a file turns its cells into bytes.
pub(super) struct SheetStyle {
    pub encoding: &'static Encoding,
    pub byte_order_mark: Vec<u8>,
    pub delimiter: u8,
}

impl SheetStyle {
    pub fn changed(&self, text: &str, changes: &Changes) -> Vec<u8> {
        let delimiter = char::from(self.delimiter);
        let (mut edited, mut copied) = (String::new(), 0);
        for row in table::rows(text, self.delimiter) {
            let end = row.fields.last().map_or(copied, |field| field.span.end);
            let mut width = row.fields.len();
            for (&(_, column), value) in changes.range((row.line, 0)..(row.line + 1, 0)) {
                let field = row.fields.get(column);
                let span = field.map_or(end..end, |field| field.span.clone());
                edited += &text[copied..span.start];
                // Some programs leave out the empty cells at the end of a row.
                while width <= column {
                    edited.push(delimiter);
                    width += 1;
                }
                if field.is_some_and(|it| it.is_quoted()) || value.contains([delimiter, '"']) {
                    edited.extend(["\"", &value.replace('"', "\"\""), "\""]);
                } else {
                    edited += value;
                }
                copied = span.end;
            }
        }
        self.bytes(&(edited + &text[copied..]))
    }

    pub fn bytes(&self, text: &str) -> Vec<u8> {
        let mut bytes = self.byte_order_mark.clone();
        // encoding_rs reads UTF-16, but does not write it.
        if self.encoding == UTF_16LE {
            bytes.extend(text.encode_utf16().flat_map(u16::to_le_bytes));
        } else if self.encoding == UTF_16BE {
            bytes.extend(text.encode_utf16().flat_map(u16::to_be_bytes));
        } else {
            bytes.extend_from_slice(&self.encoding.encode(text).0);
        }
        bytes
    }
}
