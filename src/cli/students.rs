//! The options of `grade` and `report` that turn results into students' grades.

use std::path::PathBuf;

use clap::Args;
use regex::Regex;

use super::console;
use super::exit::{CommandError, ExitStatus};
use super::files::{check_writable, keeps_earlier, write_atomically};
use super::options::{Common, one_of};
use super::output::Reports;
use crate::course::grades::{Keep, StudentGrade};
use crate::course::{self, Claim, Course, CourseError, CourseNotice, CourseOptions};
use crate::report::{FormatKind, Look, students, wording};
use crate::results::{Run, Scorecard, Signature};
use crate::support::locale::{Locale, Worded, say};

#[derive(Args)]
#[command(next_help_heading = "Students")]
pub(super) struct StudentOptions {
    /// Write a CSV with one row for each student
    #[arg(long, value_name = "FILE")]
    pub gradebook: Option<PathBuf>,
    /// Who is in the class: a CSV of ids and names, or Canvas's or Moodle's sheet to fill in
    #[arg(long, value_name = "FILE")]
    pub roster: Option<PathBuf>,
    /// The roster's column to fill in; Canvas needs it
    #[arg(long, value_name = "TITLE", requires = "roster")]
    column: Option<String>,
    /// What full marks are worth [default: the sheet's maximum, or 100]
    #[arg(long, value_name = "N", value_parser = points)]
    points: Option<f64>,
    /// Which of a student's submissions counts
    #[arg(long, value_name = "WHICH", default_value = "best", value_parser = one_of([("best", Keep::Best), ("latest", Keep::Latest)]))]
    keep: Keep,
    /// Taken off a late submission's grade
    #[arg(long, value_name = "PERCENT", default_value = "0", value_parser = percentage)]
    late_penalty: f64,
    /// Anything below full marks is 0
    #[arg(long)]
    all_or_nothing: bool,
    /// Finds the groups `name`, `id` and `late` in a submission's path
    #[arg(long, value_name = "REGEX", value_parser = name_pattern)]
    name_pattern: Option<Regex>,
}

fn points(text: &str) -> Result<f64, &'static str> {
    let points = text.parse().ok().filter(|&it| it > 0.0 && it <= 1e9);
    points.ok_or("expected a number above 0")
}

fn percentage(text: &str) -> Result<f64, &'static str> {
    let percent = text.trim_end_matches('%').parse().ok();
    (percent.filter(|it| (0.0..=100.0).contains(it))).ok_or("expected a percentage from 0 to 100")
}

fn name_pattern(text: &str) -> Result<Regex, String> {
    course::name_pattern(text).map_err(|error| error.words(Locale::English))
}

/// `Students` is a course whose errors and notices are told on the console.
pub(super) struct Students {
    pub course: Course,
    locale: Locale,
}

impl StudentOptions {
    pub fn open(&self, locale: Locale) -> Result<Students, CommandError> {
        let options = CourseOptions {
            gradebook: self.gradebook.clone(),
            roster: self.roster.clone(),
            column: self.column.clone(),
            points: self.points,
            keep: self.keep,
            late_penalty: self.late_penalty,
            all_or_nothing: self.all_or_nothing,
            pattern: self.name_pattern.clone(),
        };
        let course = told(Course::open(options), locale)?;
        tell(course.notices(), locale);
        Ok(Students { course, locale })
    }
}

fn told<T>(result: Result<T, CourseError>, locale: Locale) -> Result<T, CommandError> {
    result.map_err(|error| CommandError::bad_input(error.words(locale)))
}

fn tell(notices: impl IntoIterator<Item = CourseNotice>, locale: Locale) {
    for notice in notices {
        let print = match notice {
            CourseNotice::BadRow(..) => console::error,
            CourseNotice::MaximumFromSheet(_) => console::notice,
            _ => console::warning,
        };
        print(&notice.words(locale));
    }
}

impl Students {
    pub fn check_shard(&self) -> Result<(), CommandError> {
        told(self.course.check_shard(), self.locale)
    }

    pub fn check_claims(&self, claims: &[Option<Claim>]) -> Result<(), CommandError> {
        tell(
            told(self.course.check_claims(claims), self.locale)?,
            self.locale,
        );
        Ok(())
    }

    pub fn check_signature(
        &self,
        cards: &[Scorecard],
        signature: &Signature,
    ) -> Result<(), CommandError> {
        told(self.course.check_signature(cards, signature), self.locale)
    }

    pub fn adopt(&mut self, run: &mut Run) -> Result<(), CommandError> {
        tell(told(self.course.adopt(run), self.locale)?, self.locale);
        Ok(())
    }

    /// Fails if the gradebook would replace an input or another output, or an output the roster.
    pub fn check_files<'a>(
        &'a self,
        inputs: impl Iterator<Item = &'a PathBuf>,
        outputs: &[PathBuf],
    ) -> Result<(), CommandError> {
        let CourseOptions {
            roster, gradebook, ..
        } = &self.course.options;
        if roster.is_some() {
            for output in outputs {
                check_writable(output, roster.iter())?;
            }
        }
        let Some(gradebook) = gradebook else {
            return Ok(());
        };
        let is_gradebook = |path: &PathBuf| {
            std::path::absolute(path).ok() == std::path::absolute(gradebook).ok()
                || path.is_file()
                    && gradebook.is_file()
                    && same_file::is_same_file(path, gradebook).unwrap_or(false)
        };
        if outputs.iter().any(is_gradebook) {
            let path = gradebook.display();
            return Err(CommandError::bad_input(say!(
                self.locale,
                "{path} is named for the gradebook and for another output",
                "{path}이(가) 성적표와 다른 출력에 함께 지정되었습니다"
            )));
        }
        check_writable(gradebook, inputs.chain(roster))
    }

    /// Ends the terminal's output with who needs a look, and writes the gradebook.
    pub fn publish(&self, run: &Run, reports: &Reports, common: &Common) -> ExitStatus {
        let Some(rows) = self.course.grades(run) else {
            return ExitStatus::Passed;
        };
        let shown = if reports.format.kind == FormatKind::Table {
            let look = console::look(self.locale, common.quiet);
            console::print(|out| students::write_summary(&rows, look, out))
        } else {
            // With standard error closed there is nobody left to tell.
            let mut out = std::io::BufWriter::new(std::io::stderr().lock());
            let _ = students::write_summary(&rows, Look::plain(self.locale), &mut out);
            Ok(())
        };
        let mut written = Ok(());
        if let Some(path) = &self.course.options.gradebook
            && !keeps_earlier(path, run, self.locale)
        {
            let comment = |row: &StudentGrade| wording::comment(row, self.locale);
            written =
                write_atomically(path, |out| match self.course.filled_sheet(&rows, comment) {
                    Some(sheet) => out.write_all(&sheet),
                    None => students::write_csv(&rows, self.locale, out),
                });
        }
        let exit = console::report_errors([written, shown]);
        if self.course.has_bad_rows() {
            return exit.max(ExitStatus::BadInput);
        }
        exit
    }
}
