//! The options of `grade` and `report` that turn results into students' grades.

use std::path::PathBuf;

use clap::Args;
use regex::Regex;

use super::exit::{CommandError, ExitStatus};
use super::{console, progress};

use super::options::{Common, one_of};
use super::output::{Reports, keeps_earlier};
use crate::course::grades::{Keep, StudentGrade};
use crate::course::{self, Course, CourseError, CourseNotice, CourseOptions};
use crate::pipeline::Observer;
use crate::report::pages::Pages;
use crate::report::{Extras, FormatKind, Look, students, wording};
use crate::results::{Results, SetKind};
use crate::support::files::{check_writable, is_same_place, write_atomically};
use crate::support::locale::{Locale, Worded};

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
    /// What full marks are worth [default: the sheet's maximum, the assignment's points, or 100]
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
    /// A CSV of your own decisions: student_id, and any of problem, grade, late and note
    #[arg(long, value_name = "FILE")]
    pub adjust: Option<PathBuf>,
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

impl StudentOptions {
    pub fn open(&self, common: &Common) -> Result<Course, CourseError> {
        let options = CourseOptions {
            gradebook: self.gradebook.clone(),
            roster: self.roster.clone(),
            column: self.column.clone(),
            points: self.points,
            keep: self.keep,
            late_penalty: self.late_penalty,
            all_or_nothing: self.all_or_nothing,
            pattern: self.name_pattern.clone(),
            adjust: self.adjust.clone(),
        };
        let course = Course::open(options)?;
        tell(course.notices(), common);
        Ok(course)
    }

    /// Fails if the gradebook would replace an input or another output, or an output the roster.
    pub fn check_files<'a>(
        &'a self,
        inputs: impl Iterator<Item = &'a PathBuf>,
        outputs: &[PathBuf],
    ) -> Result<(), CommandError> {
        let own = || self.roster.iter().chain(&self.adjust);
        if own().next().is_some() {
            for output in outputs {
                check_writable(output, own())?;
            }
        }
        let Some(gradebook) = &self.gradebook else {
            return Ok(());
        };
        if outputs.iter().any(|path| is_same_place(path, gradebook)) {
            return Err(CourseError::SharedOutput(gradebook.clone()).into());
        }
        Ok(check_writable(gradebook, inputs.chain(own()))?)
    }
}

pub(super) fn tell(notices: impl IntoIterator<Item = CourseNotice>, common: &Common) {
    for notice in notices {
        match notice {
            CourseNotice::BadRow(..) => common.error(notice),
            CourseNotice::MaximumFromSheet(_) => common.note(notice),
            _ => common.warning(notice),
        }
    }
}

/// Writes the reports with `write_reports`, and then the gradebook. The reports stand even if an adjustment is bad.
pub(super) fn publish(
    course: &Course,
    results: &Results,
    reports: &Reports,
    pages: Option<&Pages>,
    common: &Common,
    write_reports: impl FnOnce(Extras, Option<&Pages>) -> ExitStatus,
) -> ExitStatus {
    let mut extras = Extras {
        policy: Some(course.policy(results)),
        ..Extras::default()
    };
    match &course.grades(results) {
        Ok(rows) => {
            extras.rows = rows;
            let exit = write_reports(extras, pages);
            let is_assignment =
                matches!(results, Results::Set(set) if set.kind == SetKind::Assignment);
            if results.shard().is_some() || !course.wants_grades() && !is_assignment {
                return exit;
            }
            exit.max(write_grades(course, results, rows, reports, common))
        }
        Err(error) => {
            let exit = write_reports(extras, None);
            common.error(error);
            exit.max(ExitStatus::BadInput)
        }
    }
}

/// Ends the terminal's output with who needs a look, and writes the gradebook.
fn write_grades(
    course: &Course,
    results: &Results,
    rows: &[StudentGrade],
    reports: &Reports,
    common: &Common,
) -> ExitStatus {
    let locale = common.locale();
    let shown = if reports.format.kind == FormatKind::Table {
        console::print(|out| students::write_summary(rows, console::look(common), out))
    } else {
        // With standard error closed there is nobody left to tell.
        let mut out = std::io::BufWriter::new(std::io::stderr().lock());
        let look = Look {
            width: progress::stderr_width(),
            ..Look::plain(locale)
        };
        let _ = students::write_summary(rows, look, &mut out);
        Ok(())
    };
    let mut written = Ok(());
    if let Some(path) = &course.options.gradebook
        && !keeps_earlier(path, results, common)
    {
        let (titles, shares) = match results {
            Results::One(_) => Default::default(),
            Results::Set(set) => (
                Vec::from_iter(set.problems.iter().map(|it| &*it.title)),
                set.shares_of(course.policy(results).points),
            ),
        };
        let comment = |row: &StudentGrade| wording::comment(row, &shares, locale);
        written = write_atomically(path, |out| match course.filled_sheet(rows, comment) {
            Some(sheet) => out.write_all(&sheet),
            None => students::write_csv(rows, &titles, locale, out),
        });
    }
    let exit = console::report_errors([written.map_err(Into::into), shown], common);
    if course.has_bad_rows() {
        return exit.max(ExitStatus::BadInput);
    }
    exit
}
