//! Who is in the class: a list of ids and names, or the sheet that Canvas or Moodle exports.

mod cells;
mod grade_column;
mod headings;

use std::collections::HashMap;

use encoding_rs::Encoding;

use super::claim::Layout;
use crate::support::encoding::decode;
use crate::support::locale::{Locale, say};
use crate::support::text::{composed, excerpt};
use cells::{Row, Spelling};
pub(crate) use grade_column::GradeColumn;
use headings::Columns;
pub(crate) use headings::{Kind, squashed};

pub(crate) struct Member {
    pub id: Option<String>,
    pub name: String,
    row: usize,
}

pub(crate) struct Roster {
    pub members: Vec<Member>,
    /// This names the encoding, if it was not UTF-8.
    pub notice: Option<String>,
    text: String,
    spelling: Spelling,
    /// A few old encodings spell one character in two ways.
    can_be_rewritten: bool,
    rows: Vec<Row>,
    columns: Columns,
    ids: Index,
    other_ids: Index,
    names: Index,
}

/// An index gives the members that a key stands for.
#[derive(Default)]
struct Index(HashMap<String, Vec<usize>>);

impl Index {
    fn add(&mut self, key: String, member: usize) {
        if !key.is_empty() {
            let members = self.0.entry(key).or_default();
            members.extend((members.last() != Some(&member)).then_some(member));
        }
    }

    fn get(&self, key: &str) -> &[usize] {
        self.0.get(key).map_or(&[], |members| members)
    }

    /// Excel drops leading zeros, so an id is also filed without them, behind a mark.
    fn id_keys(id: &str) -> [String; 2] {
        let id = id.to_lowercase();
        let short = format!("\0{}", id.trim_start_matches('0'));
        [id, short]
    }

    fn add_id(&mut self, id: &str, member: usize) {
        for key in Self::id_keys(id).into_iter().filter(|_| !id.is_empty()) {
            self.add(key, member);
        }
    }

    fn only_with_id(&self, id: &str) -> Option<usize> {
        let keys = Self::id_keys(id);
        keys.iter().find_map(|key| match self.get(key) {
            [only] if !id.is_empty() => Some(*only),
            _ => None,
        })
    }
}

impl Roster {
    pub fn parse(bytes: &[u8], locale: Locale) -> Result<Self, String> {
        let decoded = decode(bytes)?;
        let text = decoded.text;
        let sheet = b",;\t|".iter().find_map(|&delimiter| {
            let rows = cells::rows(&text, delimiter);
            Some((delimiter, headings::find(&rows)?, rows))
        });
        let (delimiter, columns, rows) = sheet.ok_or_else(|| {
            say!(
                locale,
                "no row has headings for an id and a name, such as `id,name` or `학번,이름`; a Canvas gradebook or a Moodle grading worksheet also serves",
                "`학번,이름`이나 `id,name` 같은 제목 행이 없습니다. Canvas 성적표나 Moodle 채점 워크시트도 쓸 수 있습니다"
            )
        })?;
        if let Some(Row { line, .. }) = rows.iter().find(|row| row.has_open_quote(&text)) {
            return Err(say!(
                locale,
                "line {line}: a quote is never closed",
                "{line}행: 따옴표가 닫히지 않았습니다"
            ));
        }
        let mark_length = Encoding::for_bom(bytes).map_or(0, |(_, length)| length);
        let spelling = Spelling {
            encoding: decoded.encoding,
            byte_order_mark: bytes[..mark_length].to_vec(),
            delimiter,
        };
        let mut roster = Self {
            members: Vec::new(),
            notice: decoded.notice,
            can_be_rewritten: spelling.bytes(&text) == bytes,
            text,
            spelling,
            rows,
            columns,
            ids: Index::default(),
            other_ids: Index::default(),
            names: Index::default(),
        };
        for row in roster.columns.header + 1..roster.rows.len() {
            roster.enrol(row, locale)?;
        }
        if roster.members.is_empty() {
            return Err(say!(
                locale,
                "it lists no students",
                "학생이 한 명도 없습니다"
            ));
        }
        Ok(roster)
    }

    fn enrol(&mut self, index: usize, locale: Locale) -> Result<(), String> {
        let (row, columns, member) = (&self.rows[index], &self.columns, self.members.len());
        let (line, cell) = (row.line, row.cell(columns.id));
        let id = match columns.kind {
            Kind::Moodle => headings::participant(cell).unwrap_or_default(),
            _ => plain_id(cell),
        };
        let name: Vec<&str> = columns.names.iter().map(|&it| row.cell(it)).collect();
        let name = composed(name.join(" ").trim()).into_owned();
        let is_nobody =
            squashed(id).is_empty() && (squashed(&name).is_empty() || columns.kind == Kind::Canvas);
        let repeats_headings = cell == self.rows[columns.header].cell(columns.id);
        if is_nobody || repeats_headings || headings::is_points_row(row) {
            return Ok(());
        }
        let shown = excerpt(id);
        if id.to_uppercase().contains("E+") && headings::number(id).is_some() {
            return Err(say!(
                locale,
                "line {line}: a spreadsheet has rounded the id {shown}; format the column as text, and save it again",
                "{line}행: 스프레드시트가 학번을 {shown}(으)로 반올림했습니다. 열을 텍스트 서식으로 바꿔 다시 저장하세요"
            ));
        }
        if let [earlier, ..] = self.ids.get(&id.to_lowercase()) {
            let earlier = self.rows[self.members[*earlier].row].line;
            return Err(say!(
                locale,
                "line {line}: the id {shown} is repeated from line {earlier}",
                "{line}행: 학번 {shown}이(가) {earlier}행에도 있습니다"
            ));
        }
        self.ids.add_id(id, member);
        for &column in &columns.other_ids {
            self.other_ids.add_id(plain_id(row.cell(column)), member);
        }
        // Systems disagree on whether the family name comes first.
        let mut words: Vec<&str> = name.split([' ', ',']).collect();
        for _ in 0..words.len().min(8) {
            self.names.add(squashed(&words.concat()), member);
            words.rotate_right(1);
        }
        self.members.push(Member {
            id: (!id.is_empty()).then(|| id.to_owned()),
            name,
            row: index,
        });
        Ok(())
    }

    pub fn kind(&self) -> Kind {
        self.columns.kind
    }

    /// Finds the member with an id of the sort that this layout uses.
    pub fn by_id(&self, id: &str, layout: Layout) -> Option<usize> {
        let own = || self.ids.only_with_id(id);
        let other = || self.other_ids.only_with_id(id);
        match (layout, self.kind()) {
            (Layout::Canvas, Kind::Canvas) | (Layout::Moodle, Kind::Moodle) => own(),
            // A participant's number means nothing outside its own assignment.
            (Layout::Moodle, _) | (Layout::Canvas, Kind::Moodle) => None,
            (Layout::Typed | Layout::Classroom, Kind::Moodle) => other(),
            (Layout::Typed | Layout::Classroom, Kind::Canvas) => other().or_else(own),
            _ => own().or_else(other),
        }
    }

    pub fn by_name(&self, name: &str) -> &[usize] {
        self.names.get(&squashed(name))
    }
}

/// Takes off what spreadsheets put around an id: `="007"`, `'007` and `7.0`.
fn plain_id(cell: &str) -> &str {
    let id = cell.trim_start_matches(['=', '\'']).trim_matches('"');
    match id.split_once(['.', ',']) {
        Some((whole, "0" | "00")) if whole.parse::<u64>().is_ok() => whole,
        _ => id,
    }
}
