//! The column of a roster that takes the grades.

use super::Roster;
use super::headings::{Kind, assignment_title, is_points_row, number};
use crate::support::locale::{Locale, say};
use crate::support::text::composed;

#[derive(Clone, Copy)]
pub(crate) struct GradeColumn {
    index: usize,
    /// This is what the sheet says that full marks are worth.
    pub maximum: Option<f64>,
    has_decimal_comma: bool,
}

impl Roster {
    /// Finds the column to fill in. A plain roster has none, unless one is named.
    pub fn grade_column(
        &self,
        title: Option<&str>,
        locale: Locale,
    ) -> Result<Option<GradeColumn>, String> {
        let index = match (title, self.columns.maximum) {
            (None, Some(maximum)) => maximum - 1,
            (None, None) if self.kind() == Kind::Plain => return Ok(None),
            _ => self.titled(title, locale)?,
        };
        if !self.can_be_rewritten {
            return Err(say!(
                locale,
                "it cannot be written back in its own encoding; save it as UTF-8",
                "원래 인코딩 그대로 다시 쓸 수 없습니다. UTF-8로 저장하세요"
            ));
        }
        let maximum = match self.columns.maximum {
            Some(column) => self.rows[self.members[0].row].cell(column),
            None => self.points_possible(index),
        };
        Ok(Some(GradeColumn {
            index,
            maximum: number(maximum).filter(|&maximum| maximum > 0.0),
            has_decimal_comma: maximum.contains(','),
        }))
    }

    fn points_possible(&self, column: usize) -> &str {
        let row = self.rows.iter().find(|row| is_points_row(row));
        row.map_or("", |row| row.cell(column))
    }

    fn titled(&self, title: Option<&str>, locale: Locale) -> Result<usize, String> {
        let columns = &self.columns;
        let headings = &self.rows[columns.header].cells;
        let last_fixed = headings.iter().position(|heading| heading == "Section");
        let takes_grades = |&index: &usize| match columns.kind {
            Kind::Moodle => Some(index + 1) == columns.maximum,
            Kind::Canvas => {
                index > last_fixed.unwrap_or(columns.id)
                    && !columns.other_ids.contains(&index)
                    && !self.points_possible(index).contains("read only")
            }
            Kind::Plain => {
                index != columns.id
                    && !columns.names.contains(&index)
                    && !columns.other_ids.contains(&index)
            }
        };
        let open: Vec<usize> = (0..headings.len()).filter(takes_grades).collect();
        let listed = |indices: &[usize]| {
            let titles = indices.iter().map(|&it| format!("`{}`", headings[it]));
            let titles = titles.collect::<Vec<_>>().join(", ");
            if indices.is_empty() {
                say!(locale, "none", "없음")
            } else {
                titles
            }
        };
        let choices = listed(&open);
        let Some(title) = title else {
            return Err(say!(
                locale,
                "name the assignment to fill in with --column: {choices}",
                "채울 과제를 --column으로 지정하세요: {choices}"
            ));
        };
        let folded = |text: &str| composed(text.trim()).to_lowercase();
        let is_meant = |&index: &usize| {
            let heading = &*headings[index];
            let mut spellings = assignment_title(heading).into_iter().chain([heading]);
            spellings.any(|spelling| folded(spelling) == folded(title))
        };
        match open.into_iter().filter(is_meant).collect::<Vec<_>>()[..] {
            [only] => Ok(only),
            [] => Err(say!(
                locale,
                "it has no column `{title}` for grades; the columns that take grades: {choices}",
                "성적을 넣을 `{title}` 열이 없습니다. 성적을 넣을 수 있는 열: {choices}"
            )),
            ref several => {
                let several = listed(several);
                Err(say!(
                    locale,
                    "`{title}` names several columns: {several}",
                    "`{title}`에 해당하는 열이 여럿입니다: {several}"
                ))
            }
        }
    }

    /// Returns what a member's grade cell holds already.
    pub fn entered(&self, member: usize, column: GradeColumn) -> &str {
        self.rows[self.members[member].row].cell(column.index)
    }

    /// Returns the sheet with these members' grades in it. They come in the roster's order.
    pub fn filled(
        &self,
        column: GradeColumn,
        grades: impl Iterator<Item = (usize, f64)>,
    ) -> Vec<u8> {
        let point = if column.has_decimal_comma { "," } else { "." };
        let values = grades.map(|(member, grade)| {
            let row = &self.rows[self.members[member].row];
            (row, grade.to_string().replace('.', point))
        });
        self.spelling.replaced(&self.text, column.index, values)
    }
}
