//! A statement is a list of blocks, whatever form it was saved in.

use super::RowError;

pub(super) enum Passage {
    Line(String),
    /// The first row holds the headings.
    Table(Vec<TableRow>),
}

#[derive(Clone)]
pub(super) struct TableRow {
    pub line: Option<u64>,
    pub cells: Vec<String>,
    /// The file ends inside the row, so its last cell may be only a part of a value.
    pub is_truncated: bool,
}

impl TableRow {
    pub fn new(line: Option<u64>, cells: Vec<String>) -> Self {
        Self {
            line,
            cells,
            is_truncated: false,
        }
    }

    /// Checks that the row is whole, and has a cell for each heading.
    pub fn check(&self, headings: usize) -> Result<(), RowError> {
        let cells = self.cells.len();
        if self.is_truncated {
            Err(RowError::Truncated)
        } else if cells != headings {
            Err(RowError::Width { cells, headings })
        } else {
            Ok(())
        }
    }
}

/// The mark stands in a cell where the page has lost characters, so that the cell is refused.
pub(super) const LOST: char = '\u{fffd}';

fn is_one_of(text: &str, words: &str) -> bool {
    let letters: String = text.chars().filter(|it| it.is_alphanumeric()).collect();
    let letters = letters.to_lowercase();
    words.split(' ').any(|word| word == letters)
}

pub(super) fn starts_examples(line: &str) -> bool {
    is_one_of(
        line,
        "입출력예 입출력예시 입출력예제 예제입출력 예시입출력 example examples exampleinputoutput \
         inputoutputexample inputoutputexamples sampleinputoutput",
    )
}

/// A heading may say whose limits follow, as in `검색 키워드 제한사항`.
pub(super) fn starts_limits(line: &str) -> bool {
    const MOST_LETTERS: usize = 20;
    let letters: String = line.chars().filter(|it| it.is_alphabetic()).collect();
    let endings = ["제한사항", "재한사항", "제한조건", "제약사항", "제약조건"];
    letters.chars().count() <= MOST_LETTERS && endings.iter().any(|it| letters.ends_with(it))
        || is_one_of(
            &letters,
            "제한 입력형식 constraints restrictions limits limitations",
        )
}

/// The tables that explain the examples come after such a line.
pub(super) fn ends_examples(line: &str) -> bool {
    let line = line.trim_end_matches(|it: char| !it.is_alphabetic());
    is_one_of(
        line,
        "입출력예설명 입출력예시설명 입출력예제설명 입출력설명 입출력예에대한설명 예제에대한설명 예제설명 explanation",
    )
}

pub(super) fn names_answer(heading: &str) -> bool {
    is_one_of(
        heading,
        "result results return returns answer expected output 결과 출력 정답 답 반환값 리턴 기댓값",
    )
}

pub(super) fn names_numbering(heading: &str) -> bool {
    is_one_of(
        heading,
        " no 번호 예 예제 예시 예제번호 입출력예 example case test",
    )
}

pub(super) fn names_remarks(heading: &str) -> bool {
    is_one_of(
        heading,
        "설명 비고 해설 note notes remark remarks explanation description comment",
    )
}
