//! Who is in the class: a list of ids and names, or the sheet that Canvas or Moodle exports.

mod cells;
mod error;
mod grade_column;
mod headings;
mod index;
mod members;
#[cfg(any(test, fuzzing))]
mod round_trip;
mod spelling;
#[cfg(test)]
mod tests;
mod worksheet;

use std::fs::File;
use std::io::Read;
use std::path::Path;

use encoding_rs::Encoding;

use super::claim::Scheme;
use crate::support::encoding::{MOST_CASE_BYTES, decode, unreadable};
use crate::support::locale::Message;
use crate::support::table::{self, Row};
pub(crate) use cells::{number, squashed};
pub(crate) use error::{BadRow, RosterError, RowFault};
pub(crate) use grade_column::{Entered, GradeColumn, SheetGrade};
use headings::RosterColumns;
pub(crate) use headings::RosterKind;
use index::Index;
use members::Member;
#[cfg(fuzzing)]
pub(crate) use round_trip::check_round_trip;
use spelling::SheetStyle;

pub(crate) struct Roster {
    pub members: Vec<Member>,
    /// It names the encoding, if that was not UTF-8.
    pub notice: Option<Message>,
    text: String,
    spelling: SheetStyle,
    /// A few old encodings spell one character in two ways.
    can_be_rewritten: bool,
    headings: Vec<String>,
    /// Only Canvas has this row.
    points_possible: Vec<String>,
    columns: RosterColumns,
    ids: Index,
    other_ids: Index,
    names: Index,
    teams: Index,
}

impl Roster {
    pub fn read(path: &Path) -> Result<Self, RosterError> {
        let mut bytes = Vec::new();
        File::open(path)
            .and_then(|file| file.take(MOST_CASE_BYTES as u64).read_to_end(&mut bytes))
            .map_err(|error| RosterError::Unreadable(Message::of(unreadable(&error))))?;
        if bytes.len() == MOST_CASE_BYTES {
            return Err(RosterError::TooLarge);
        }
        Self::parse(&bytes)
    }

    pub fn parse(bytes: &[u8]) -> Result<Self, RosterError> {
        let decoded = decode(bytes).map_err(|cause| RosterError::Unreadable(Message::of(cause)))?;
        let sheet = b",;\t|".iter().find_map(|&delimiter| {
            let rows: Vec<Row> = table::rows(&decoded.text, delimiter).collect();
            Some((delimiter, headings::find(&rows)?, rows))
        });
        let (delimiter, columns, rows) = sheet.ok_or(RosterError::NoHeadings)?;
        let mark_length = Encoding::for_bom(bytes).map_or(0, |(_, length)| length);
        let spelling = SheetStyle {
            encoding: decoded.encoding,
            byte_order_mark: bytes[..mark_length].to_vec(),
            delimiter,
        };
        let points_row = rows.iter().find(|row| headings::is_points_row(row));
        let mut roster = Self {
            members: members::read(&rows, &columns, delimiter)?,
            notice: decoded.notice.map(Message::of),
            can_be_rewritten: spelling.bytes(&decoded.text) == bytes,
            headings: headings::cells(&rows[columns.header]),
            points_possible: points_row.map(headings::cells).unwrap_or_default(),
            text: decoded.text,
            spelling,
            columns,
            ids: Index::default(),
            other_ids: Index::default(),
            names: Index::default(),
            teams: Index::default(),
        };
        roster.index_members();
        Ok(roster)
    }

    fn index_members(&mut self) {
        let group = self.group_column();
        for (place, member) in self.members.iter().enumerate() {
            self.ids
                .add_id(member.id.as_deref().unwrap_or_default(), place);
            for &column in &self.columns.other_ids {
                self.other_ids
                    .add_id(&members::plain_id(member.cell(column)), place);
            }
            self.names.add_person(&member.name, place);
            if member.bad_row.is_some() {
                // Its name may have been split or moved, and a namesake must not get its file.
                for pair in member.cells.windows(2) {
                    self.names.add_person(&pair.join(" "), place);
                    self.names.add_person(&pair[1], place);
                }
            }
            if let Some(column) = group {
                self.teams.add_name(member.cell(column), place);
            }
        }
    }

    pub fn kind(&self) -> RosterKind {
        self.columns.kind
    }

    /// Finds the member with an id of the sort that this scheme uses.
    pub fn by_id(&self, id: &str, scheme: Scheme) -> Option<usize> {
        let own = || self.ids.only_with_id(id);
        let other = || self.other_ids.only_with_id(id);
        match (scheme, self.kind()) {
            (Scheme::Canvas, RosterKind::Canvas) | (Scheme::Moodle, RosterKind::Moodle) => own(),
            // These numbers mean nothing outside their own assignment or system.
            (Scheme::Moodle | Scheme::AnonymousCanvas, _)
            | (Scheme::Canvas, RosterKind::Moodle) => None,
            (Scheme::Typed | Scheme::Classroom, RosterKind::Moodle) => other(),
            (Scheme::Typed | Scheme::Classroom, RosterKind::Canvas) => other().or_else(own),
            _ => own().or_else(other),
        }
    }

    pub fn by_name(&self, name: &str) -> &[usize] {
        self.names.with_name(name)
    }

    fn group_column(&self) -> Option<usize> {
        self.columns.worksheet.as_ref()?.group
    }

    pub fn has_teams(&self) -> bool {
        self.group_column().is_some()
    }

    /// Returns the members of every team whose name has these letters and digits.
    pub fn by_team(&self, name: &str) -> &[usize] {
        self.teams.with_name(name)
    }

    pub fn team_of(&self, member: usize) -> &str {
        (self.group_column()).map_or("", |column| self.members[member].cell(column))
    }

    /// Says whether Moodle writes this in place of a name, where marking is anonymous.
    pub fn is_participant_word(&self, text: &str) -> bool {
        (self.columns.worksheet.as_ref()).is_some_and(|it| it.participant_word == squashed(text))
    }
}
