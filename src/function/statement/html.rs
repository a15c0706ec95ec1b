//! Turns HTML into lines and tables.

use std::sync::LazyLock;

use html5ever::tendril::TendrilSink;
use regex::Regex;
use scraper::{ElementRef, Html, HtmlTreeSink, Node};

use super::StatementError;
use super::block::{LOST, Passage, TableRow};
use crate::function::at_line::AtLine;
use crate::support::text::trim;

/// Browsers stop nesting elements at this depth too.
const MOST_DEPTH: usize = 512;
/// The parser reopens unclosed tags in each paragraph, so a short page can make very many nodes.
const MOST_NODES: usize = 500_000;

pub(super) struct HtmlPage {
    pub title: Option<String>,
    pub blocks: Vec<Passage>,
    /// The text has the lines outside the tables.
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

pub(super) fn read(source: &str) -> Result<HtmlPage, AtLine<StatementError>> {
    let (document, node_lines) = parse(source)?;
    let root = document.root_element();
    let named = |name| {
        root.descendent_elements()
            .filter(move |it| it.value().name() == name)
    };
    let nodes = document.tree.nodes().zip(node_lines);
    let elements = nodes.filter_map(|(node, line)| Some((ElementRef::wrap(node)?, line)));
    let rows = elements.filter(|(element, _)| element.value().name() == "tr");
    let mut reader = HtmlReader {
        blocks: Vec::new(),
        line: String::new(),
        row_lines: Vec::from_iter(rows).into_iter(),
        open_table: named("table").last().zip(Truncation::of(source)),
    };
    reader.walk(root);
    reader.end_line();
    let lines = reader.blocks.iter().filter_map(|block| match block {
        Passage::Line(line) => Some(line.as_str()),
        Passage::Table(_) => None,
    });
    let titles = named("title").take(1).chain(named("h1").take(1));
    Ok(HtmlPage {
        title: titles
            .map(|it| it.text().collect::<String>())
            .find(|it| !trim(it).is_empty()),
        text: Vec::from_iter(lines).join("\n"),
        blocks: reader.blocks,
    })
}

/// Returns the document, and the line of each node in the order of their making. The parser gets
/// the text in small pieces, because it keeps no lines and its time grows with the square of the depth.
fn parse(source: &str) -> Result<(Html, Vec<u64>), AtLine<StatementError>> {
    let sink = HtmlTreeSink::new(Html::new_document());
    let mut parser = html5ever::parse_document(sink, Default::default());
    let (mut node_lines, mut line) = (Vec::new(), 1);
    for piece in source.split_inclusive(['\n', '>']) {
        parser.process(piece.into());
        let document = parser.tokenizer.sink.sink.0.borrow();
        let nodes = document.tree.nodes();
        let count = nodes.len();
        if count > MOST_NODES {
            let error = StatementError::TooManyElements { most: MOST_NODES };
            return Err(AtLine::new(Some(line), error));
        }
        let mut new = nodes.rev().take(count - node_lines.len());
        if new.any(|node| node.value().is_element() && node.ancestors().count() > MOST_DEPTH) {
            let error = StatementError::NestedTooDeeply { most: MOST_DEPTH };
            return Err(AtLine::new(Some(line), error));
        }
        node_lines.resize(count, line);
        line += u64::from(piece.ends_with('\n'));
    }
    Ok((parser.finish(), node_lines))
}

/// A truncation says where in its last table a file ends. The parser would close the table in silence.
#[derive(Clone, Copy)]
enum Truncation {
    InRow,
    AfterRow,
}

impl Truncation {
    fn of(source: &str) -> Option<Self> {
        let source = source.to_ascii_lowercase();
        let (_, table) = source.rsplit_once("<table")?;
        if ["</table", "</body", "</html"]
            .iter()
            .any(|it| table.contains(it))
        {
            return None;
        }
        let (_, row) = table.rsplit_once("<tr")?;
        Some(if row.contains("</tr") {
            Self::AfterRow
        } else {
            Self::InRow
        })
    }

    /// A file that ends between rows has lost some, and an empty row stands for them.
    fn mark(self, rows: &mut Vec<TableRow>) {
        let Some(last) = rows.last_mut() else { return };
        match self {
            Self::InRow => last.is_truncated = true,
            Self::AfterRow => {
                let lost = TableRow {
                    is_truncated: true,
                    ..TableRow::new(last.line, Vec::new())
                };
                rows.push(lost);
            }
        }
    }
}

struct HtmlReader<'a> {
    blocks: Vec<Passage>,
    line: String,
    /// The rows that the reader has not yet passed are here, with their lines.
    row_lines: std::vec::IntoIter<(ElementRef<'a>, u64)>,
    /// The file ends inside this table.
    open_table: Option<(ElementRef<'a>, Truncation)>,
}

impl<'a> HtmlReader<'a> {
    fn walk(&mut self, element: ElementRef<'a>) {
        let name = element.value().name();
        if matches!(name, "head" | "script" | "style" | "textarea") {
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
        // Without its mark, a limit of 10 to the 9th would read as 109.
        if name == "sup" {
            self.line.push('^');
        }
        for child in element.children() {
            if let Some(child) = ElementRef::wrap(child) {
                self.walk(child);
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
            self.blocks.push(Passage::Line(trim(&line).to_owned()));
        }
    }

    fn table(&mut self, table: ElementRef<'a>) {
        let rows = table
            .child_elements()
            .flat_map(|section| section.child_elements());
        let rows = rows.filter(|row| row.value().name() == "tr").map(|row| {
            let found = self.row_lines.find(|(it, _)| *it == row);
            let cells = row.child_elements().map(cell_text);
            TableRow::new(
                found.map(|(_, line)| line),
                cells.map(|text| trim(&text).to_owned()).collect(),
            )
        });
        let mut rows: Vec<TableRow> = rows.collect();
        if let Some((open, truncation)) = self.open_table
            && open == table
        {
            truncation.mark(&mut rows);
        }
        rows.retain(|row| row.is_truncated || row.cells.iter().any(|cell| !cell.is_empty()));
        if !rows.is_empty() {
            self.blocks.push(Passage::Table(rows));
        }
    }
}

/// Older pages write a string's quotes as `<q>`.
fn mark_around(name: &str) -> &'static str {
    if name == "q" { "\"" } else { "" }
}

fn is_in_string(text: &str) -> bool {
    text.ends_with(char::is_alphanumeric) || text.matches('"').count() % 2 == 1
}

/// Keeps runs of spaces, which a browser hides but which belong to the strings.
fn cell_text(element: ElementRef) -> String {
    let mut text = String::new();
    for child in element.children() {
        if let Node::Text(piece) = child.value() {
            text.push_str(piece);
        }
        let Some(child) = ElementRef::wrap(child) else {
            continue;
        };
        let name = child.value().name();
        match name {
            "br" => text.push('\n'),
            // Markdown has turned a string's `*` or `_` into emphasis, and nothing says which.
            "em" | "del" if is_in_string(&text) => text.push(LOST),
            "sup" | "sub" | "img" => text.push(LOST),
            _ => text.extend([mark_around(name), &cell_text(child), mark_around(name)]),
        }
    }
    text
}
