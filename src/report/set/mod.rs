//! The reports of several problems. Each opens with an overview, and takes the rest from each problem's own.

mod overview;
mod page;
mod text;

use super::columns::Column;
use super::view::View;
use super::wording;
use crate::course::grades::StudentGrade;
use crate::judge::compare::Comparison;
use crate::results::{Omission, Scorecard, SetKind, SetProblem, SetRun};
use crate::support::locale::{Locale, Worded, say};
pub(super) use page::write_html;
pub(super) use text::{write_markdown, write_table};

pub(crate) struct SetView<'a> {
    pub set: &'a SetRun,
    /// Each problem that ran has a view.
    pub problems: Vec<(&'a SetProblem, View<'a>)>,
    /// Only a whole run of an assignment has rows.
    pub rows: &'a [StudentGrade<'a>],
    pub full_marks: f64,
    pub comparison: Option<&'a Comparison>,
}

type Section = (String, Vec<[String; 2]>);

impl SetView<'_> {
    pub(super) fn title(&self, locale: Locale) -> String {
        let usual = match self.set.kind {
            SetKind::Assignment => locale.pick("Assignment", "과제"),
            SetKind::Repository => locale.pick("Solutions", "풀이 모음"),
        };
        self.set.title.clone().unwrap_or_else(|| usual.to_owned())
    }

    fn solutions(&self) -> impl Iterator<Item = (&str, &View<'_>, &Scorecard)> {
        self.problems.iter().flat_map(|(problem, view)| {
            (view.run.scorecards.iter()).map(move |card| (&*problem.title, view, card))
        })
    }

    /// Returns the table that leads a report, unless it would be empty.
    fn overview(&self, locale: Locale) -> Option<Vec<Column>> {
        let columns = match self.set.kind {
            SetKind::Assignment => overview::students(self, locale),
            SetKind::Repository => overview::solutions(self, locale),
        };
        (!columns[0].texts.is_empty()).then_some(columns)
    }

    /// Returns the problems whose own reports follow: those of an assignment that have anything to show,
    /// or those of a repository that have a failure.
    fn detailed(&self) -> impl Iterator<Item = (&str, &View<'_>)> {
        let is_shown = |View { run, .. }: &View| match self.set.kind {
            SetKind::Assignment => {
                !(run.scorecards.is_empty()
                    && run.passed_over().is_empty()
                    && run.invalid.is_empty())
            }
            SetKind::Repository => run.scorecards.iter().any(overview::needs_a_look),
        };
        let shown = self.problems.iter().filter(move |(_, view)| is_shown(view));
        shown.map(|(problem, view)| (&*problem.title, view))
    }

    /// Returns what was not graded, under headings.
    fn left_out(&self, locale: Locale) -> Vec<Section> {
        let files = self
            .set
            .passed_over
            .iter()
            .filter(|file| file.reason != Omission::Litter);
        let files = files.map(|file| [file.name.clone(), file.reason.words(locale)]);
        let problems = self.set.not_loaded();
        let problems = problems.map(|(title, why)| [title.to_owned(), why.message.words(locale)]);
        let mut sections = vec![
            (
                say!(locale, "Passed over", "채점하지 않은 파일"),
                Vec::from_iter(files),
            ),
            (
                say!(locale, "Could not be loaded", "불러오지 못한 문제"),
                problems.collect(),
            ),
        ];
        sections.retain(|(_, entries)| !entries.is_empty());
        sections
    }

    fn notes(&self, locale: Locale) -> Vec<String> {
        let invalid = self.set.invalid.iter().map(|it| it.words(locale));
        invalid
            .chain(wording::state_of_set(self.set, locale))
            .collect()
    }
}
