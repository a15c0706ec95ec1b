//! Turns HTML into lines and tables.

use std::sync::LazyLock;

use regex::Regex;
use scraper::{ElementRef, Html, Node};

use super::block::{Block, LOST, Row};
use crate::support::text::trim;

/// Elements nested deeper than this are left out, so that no page overflows the stack.
const MOST_DEPTH: usize = 200;

pub(super) struct Page {
    pub title: Option<String>,
    pub blocks: Vec<Block>,
    /// This holds the lines outside the tables.
    pub text: String,
}

/// A pasted table may have tags in its strings, so only a tag outside quotes counts.
pub(super) fn is_html(text: &str) -> bool {
    static TAG: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r#"(?im)^[^"\t|\n]*<(?:!doctype|html|body|div|table|p|h[1-6])[\s>]"#)
            .expect("the pattern is valid")
    });
    TAG.is_match(text)
}

pub(super) fn read(source: &str) -> Page {
    let document = Html::parse_document(source);
    let root = document.root_element();
    let named = |name| {
        root.descendent_elements()
            .filter(move |it| it.value().name() == name)
    };
    // The parser keeps no positions, but rows come in the order of their tags.
    let lines = lines_of_rows(source);
    let is_in_step = lines.len() == named("tr").count();
    let mut reader = Reader {
        blocks: Vec::new(),
        line: String::new(),
        row_lines: named("tr").zip(lines).filter(|_| is_in_step).collect(),
    };
    reader.walk(root, 0);
    reader.end_line();
    let lines = reader.blocks.iter().filter_map(|block| match block {
        Block::Line(line) => Some(line.as_str()),
        Block::Table(_) => None,
    });
    let titles = named("title").take(1).chain(named("h1").take(1));
    Page {
        title: titles
            .map(|it| it.text().collect::<String>())
            .find(|it| !trim(it).is_empty()),
        text: Vec::from_iter(lines).join("\n"),
        blocks: reader.blocks,
    }
}

fn lines_of_rows(source: &str) -> Vec<u64> {
    static ROW: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r"(?i)<tr\b").expect("the pattern is valid"));
    let lines = (1..).zip(source.lines());
    lines
        .flat_map(|(number, line)| ROW.find_iter(line).map(move |_| number))
        .collect()
}

struct Reader<'a> {
    blocks: Vec<Block>,
    line: String,
    row_lines: Vec<(ElementRef<'a>, u64)>,
}

impl<'a> Reader<'a> {
    fn walk(&mut self, element: ElementRef<'a>, depth: usize) {
        let name = element.value().name();
        if depth > MOST_DEPTH || matches!(name, "head" | "script" | "style" | "textarea") {
            return;
        }
        let is_inline = matches!(
            name,
            "a" | "b" | "code" | "em" | "i" | "q" | "span" | "strong" | "sub" | "sup" | "u"
        );
        if !is_inline {
            self.end_line();
        }
        if name == "table" {
            return self.table(element);
        }
        let mark = mark_around(name);
        self.line.push_str(mark);
        for child in element.children() {
            if let Some(child) = ElementRef::wrap(child) {
                self.walk(child, depth + 1);
            } else if let Node::Text(text) = child.value() {
                // A README's Markdown lies outside every element, and its lines are real.
                for piece in text.split_inclusive('\n') {
                    self.line.push_str(piece);
                    if name == "body" && piece.ends_with('\n') {
                        self.end_line();
                    }
                }
            }
        }
        self.line.push_str(mark);
        if !is_inline {
            self.end_line();
        }
    }

    fn end_line(&mut self) {
        let line = std::mem::take(&mut self.line);
        if !trim(&line).is_empty() {
            self.blocks.push(Block::Line(trim(&line).to_owned()));
        }
    }

    fn table(&mut self, table: ElementRef<'a>) {
        let rows = table
            .child_elements()
            .flat_map(|section| section.child_elements());
        let mut from = 0;
        let rows = rows.filter(|row| row.value().name() == "tr").map(|row| {
            let found = self.row_lines[from..].iter().position(|(it, _)| *it == row);
            from += found.unwrap_or(0);
            Row {
                line: found.map(|_| self.row_lines[from].1),
                cells: row
                    .child_elements()
                    .map(|cell| trim(&cell_text(cell, 0)).to_owned())
                    .collect(),
            }
        });
        let rows: Vec<Row> = rows
            .filter(|row| row.cells.iter().any(|cell| !cell.is_empty()))
            .collect();
        if !rows.is_empty() {
            self.blocks.push(Block::Table(rows));
        }
    }
}

/// Older pages write a string's quotes as `<q>`.
fn mark_around(name: &str) -> &'static str {
    if name == "q" { "\"" } else { "" }
}

/// Keeps runs of spaces, which a browser hides but which belong to the strings.
fn cell_text(element: ElementRef, depth: usize) -> String {
    let mut text = String::new();
    for child in element.children() {
        if let Node::Text(piece) = child.value() {
            text.push_str(piece);
        }
        let Some(child) = ElementRef::wrap(child) else {
            continue;
        };
        let name = child.value().name();
        let is_in_string =
            text.matches('"').count() % 2 == 1 || text.ends_with(char::is_alphanumeric);
        match name {
            "br" => text.push('\n'),
            // Markdown has turned a string's `*` or `_` into emphasis, and nothing says which.
            "em" | "del" if is_in_string => text.push(LOST),
            "sup" | "sub" | "img" => text.push(LOST),
            _ if depth > MOST_DEPTH => text.push(LOST),
            _ => text.extend([
                mark_around(name),
                &cell_text(child, depth + 1),
                mark_around(name),
            ]),
        }
    }
    text
}
