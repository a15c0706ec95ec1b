//! Finds the code blocks of a Markdown write-up.

use pulldown_cmark::{CodeBlockKind, Event, Parser, Tag, TagEnd};

use super::code::{CodeBlock, Extract, last_solution};
use crate::language::Language;
use crate::results::Omission;

/// Our Markdown reports have one of these tables, and quote source lines in indented blocks.
const RESULT_TABLES: [&str; 2] = ["| Test number | Result |", "| 테스트 번호 | 통과여부 |"];

pub(in crate::course) fn read(
    text: &str,
    chosen: Option<&'static Language>,
) -> Result<Extract, Omission> {
    let mut blocks = blocks(text);
    blocks.retain(|block| !is_transcript(block));
    last_solution(&blocks, text, chosen)
}

fn blocks(text: &str) -> Vec<CodeBlock> {
    let may_be_a_report = RESULT_TABLES.iter().any(|table| text.contains(table));
    let line_ends: Vec<usize> = memchr::memchr_iter(b'\n', text.as_bytes()).collect();
    let line_at = |offset: usize| 1 + line_ends.partition_point(|&end| end < offset);
    let (mut blocks, mut open) = (Vec::new(), None);
    for (event, range) in Parser::new(text).into_offset_iter() {
        match event {
            Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(info))) => {
                open = Some(CodeBlock {
                    label: label_of(&info),
                    first_line: line_at(range.start) + 1,
                    code: String::new(),
                });
            }
            Event::Start(Tag::CodeBlock(CodeBlockKind::Indented)) if !may_be_a_report => {
                open = Some(CodeBlock {
                    label: String::new(),
                    first_line: line_at(range.start),
                    code: String::new(),
                });
            }
            Event::Text(piece) => open.iter_mut().for_each(|block| block.code += &piece),
            Event::End(TagEnd::CodeBlock) => blocks.extend(open.take()),
            _ => {}
        }
    }
    blocks
}

/// Takes the language from a fence such as `python title="a.py"`, `{.cpp}` or `js:main.js`.
fn label_of(info: &str) -> String {
    let mut words = info.split(|it: char| !it.is_alphanumeric() && it != '+');
    let label = words.find(|word| !word.is_empty());
    label.unwrap_or_default().to_lowercase()
}

/// A pasted error or a diff can quote the declaration, but it is no program.
fn is_transcript(block: &CodeBlock) -> bool {
    let start = block.code.trim_start();
    let first_line = start.lines().next().unwrap_or_default();
    ["diff", "console", "pycon", "output", "log"].contains(&block.label.as_str())
        || ["Traceback (", "File \"", ">>> ", "$ "]
            .iter()
            .any(|opening| start.starts_with(opening))
        || first_line.contains(": error:")
}
