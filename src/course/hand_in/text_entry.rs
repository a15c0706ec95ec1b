//! Reads the HTML that Canvas and Moodle make of what a student typed into a text box.

use scraper::{Html, Node};

use super::code::{CodeBlock, Extract, last_solution};
use super::text;
use crate::language::Language;
use crate::results::{Omission, Taken};

/// The parser's time grows with the square of the nesting.
const MOST_TAGS: usize = 40_000;
/// Canvas puts the assignment's and the student's name in an `h1`.
const NOT_TYPED: [&str; 4] = ["head", "script", "style", "h1"];
const ON_THEIR_OWN_LINES: [&str; 11] = [
    "p",
    "div",
    "pre",
    "li",
    "tr",
    "blockquote",
    "h2",
    "h3",
    "h4",
    "h5",
    "h6",
];

pub(in crate::course) fn read(
    html: &str,
    chosen: Option<&'static Language>,
) -> Result<Extract, Omission> {
    if html.matches('<').count() > MOST_TAGS {
        return Err(Omission::TooLarge);
    }
    let typed = Typed::of(html);
    match last_solution(&typed.blocks, &typed.text, chosen) {
        Err(Omission::NoSolution) => text::read(&typed.text, Taken::TextEntry, chosen),
        Ok(extract) if !extract.language.reads_as_code(&extract.code) => Err(Omission::NotOnlyCode),
        outcome => outcome,
    }
}

/// `Typed` is the text as the student saw it, with its `pre` elements as blocks.
#[derive(Default)]
struct Typed {
    text: String,
    blocks: Vec<CodeBlock>,
    /// Where each open `pre` starts in the text.
    open_blocks: Vec<usize>,
    /// Where the last block ended, if it had only one line.
    lone_line_end: Option<usize>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Tag {
    Opening,
    Closing,
}

impl Typed {
    fn of(html: &str) -> Self {
        let (document, mut typed) = (Html::parse_document(html), Self::default());
        let mut pending = vec![(document.tree.root(), Tag::Opening)];
        while let Some((node, tag)) = pending.pop() {
            match node.value() {
                Node::Text(text) => typed.add(text),
                Node::Element(element) if NOT_TYPED.contains(&element.name()) => continue,
                Node::Element(element) => typed.mark(element.name(), tag),
                _ => {}
            }
            if tag == Tag::Opening {
                pending.extend(node.value().is_element().then_some((node, Tag::Closing)));
                pending.extend(node.children().rev().map(|child| (child, Tag::Opening)));
            }
        }
        typed
    }

    fn is_at_line_start(&self) -> bool {
        self.text.is_empty() || self.text.ends_with('\n')
    }

    /// Spaces are kept although a browser would join them, because they may be indentation.
    fn add(&mut self, mut piece: &str) {
        if self.open_blocks.is_empty() && self.is_at_line_start() {
            // A line end after a tag only lays out the HTML.
            if piece.contains('\n') && piece.trim_ascii().is_empty() {
                return;
            }
            piece = piece.strip_prefix('\n').unwrap_or(piece);
        }
        self.text += &piece.replace('\u{a0}', " ");
    }

    fn mark(&mut self, name: &str, tag: Tag) {
        let starts_a_line = ON_THEIR_OWN_LINES.contains(&name) && !self.is_at_line_start();
        if starts_a_line || name == "br" && tag == Tag::Opening {
            self.text.push('\n');
        }
        match (name, tag) {
            ("pre", Tag::Closing) => self.close_block(),
            ("pre", Tag::Opening) => self.open_blocks.push(self.text.len()),
            _ => {}
        }
    }

    fn close_block(&mut self) {
        let Some(start) = self.open_blocks.pop() else {
            return;
        };
        if !self.open_blocks.is_empty() {
            return;
        }
        let (before, code) = self.text.split_at(start);
        match self.blocks.last_mut() {
            // Some editors make a `pre` of each line.
            Some(block) if self.lone_line_end == Some(start) => block.code += code,
            _ => self.blocks.push(CodeBlock {
                label: String::new(),
                first_line: 1 + memchr::memchr_iter(b'\n', before.as_bytes()).count(),
                code: code.to_owned(),
            }),
        }
        self.lone_line_end = (code.lines().count() <= 1).then_some(self.text.len());
    }
}
