//! The options of `grade` and `report` that turn results into students' grades.

use std::io::Read;
use std::path::{Path, PathBuf};

use clap::Args;
use regex::Regex;

use super::console;
use super::exit::{CommandError, ExitStatus};
use super::files::{check_writable, write_atomically};
use super::options::{Common, one_of};
use super::output::Reports;
use crate::course::grades::{self, Keep, Policy, Status};
use crate::course::roster::{GradeColumn, Kind, Roster};
use crate::course::{Claim, Naming, meets_anyone, rename_students};
use crate::report::{FormatKind, Look, students};
use crate::results::{Mode, Run};
use crate::support::encoding::{MOST_CASE_BYTES, unreadable};
use crate::support::locale::{Locale, say};
use crate::support::text::composed;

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
    // Paths are composed when they are read, and a pattern pasted from macOS is not.
    let pattern = Regex::new(&composed(text)).map_err(|error| error.to_string())?;
    let groups: Vec<&str> = pattern.capture_names().flatten().collect();
    match groups
        .iter()
        .find(|it| !["name", "id", "late"].contains(it))
    {
        Some(other) => Err(format!(
            "the groups are `name`, `id` and `late`, not `{other}`"
        )),
        None if groups.iter().all(|group| *group == "late") => {
            Err(r"it needs a group `id` or `name`, as in (?<id>\d{8})_(?<name>[^./]+)".to_owned())
        }
        None => Ok(pattern),
    }
}

/// `Students` holds the options, with the roster read and checked.
pub(super) struct Students<'a> {
    options: &'a StudentOptions,
    pattern: Option<Regex>,
    roster: Option<Roster>,
    column: Option<GradeColumn>,
    pub policy: Policy,
    locale: Locale,
}

impl StudentOptions {
    pub fn open(&self, locale: Locale) -> Result<Students<'_>, CommandError> {
        let (mut roster, mut column) = (None, None);
        if let Some(path) = &self.roster {
            let in_roster = |fault| CommandError::bad_input(format!("{}: {fault}", path.display()));
            let read = read_roster(path, locale).map_err(in_roster)?;
            if let Some(notice) = &read.notice {
                console::warning(&format!("{}: {notice}", path.display()));
            }
            if self.gradebook.is_some() || self.column.is_some() {
                column = read
                    .grade_column(self.column.as_deref(), locale)
                    .map_err(in_roster)?;
            }
            roster = Some(read);
        }
        let is_moodle = roster.as_ref().is_some_and(|it| it.kind() == Kind::Moodle);
        let maximum = column.and_then(|column| column.maximum);
        let policy = Policy {
            points: self.points_within(maximum, is_moodle, locale)?,
            keep: self.keep,
            late_penalty: self.late_penalty,
            all_or_nothing: self.all_or_nothing,
        };
        Ok(Students {
            options: self,
            pattern: self.name_pattern.clone(),
            roster,
            column,
            policy,
            locale,
        })
    }

    fn points_within(
        &self,
        maximum: Option<f64>,
        is_moodle: bool,
        locale: Locale,
    ) -> Result<f64, CommandError> {
        match (self.points, maximum) {
            (Some(points), Some(maximum)) if points > maximum && is_moodle => {
                return Err(CommandError::bad_input(say!(
                    locale,
                    "--points {points} is above the worksheet's maximum grade of {maximum}, and Moodle would skip such grades",
                    "--points {points}이(가) 워크시트의 최고 성적 {maximum}보다 커서 Moodle이 그 성적을 건너뜁니다"
                )));
            }
            (Some(points), Some(maximum)) if points != maximum => console::warning(&say!(
                locale,
                "--points is {points}, but the sheet's maximum is {maximum}",
                "--points는 {points}이지만 성적표의 만점은 {maximum}입니다"
            )),
            (None, Some(maximum)) if maximum != 100.0 => console::notice(&say!(
                locale,
                "full marks are worth {maximum}, as the sheet says; --points changes that",
                "성적표에 따라 만점은 {maximum}점입니다. --points로 바꿀 수 있습니다"
            )),
            _ => {}
        }
        Ok(self.points.or(maximum).unwrap_or(100.0))
    }
}

fn read_roster(path: &Path, locale: Locale) -> Result<Roster, String> {
    let mut bytes = Vec::new();
    std::fs::File::open(path)
        .and_then(|file| file.take(MOST_CASE_BYTES as u64).read_to_end(&mut bytes))
        .map_err(|error| unreadable(&error))?;
    if bytes.len() == MOST_CASE_BYTES {
        return Err(say!(
            locale,
            "it is too large to be a roster",
            "명단이라기에는 너무 큽니다"
        ));
    }
    Roster::parse(&bytes, locale)
}

impl Students<'_> {
    /// Refuses a gradebook from one shard, which would call the other shards' students missing.
    pub fn check_whole(&self, is_shard: bool) -> Result<(), CommandError> {
        if is_shard && self.options.gradebook.is_some() {
            return Err(CommandError::bad_input(say!(
                self.locale,
                "a shard holds only part of the class; give --gradebook to `report`, with all the shards",
                "샤드에는 수업의 일부만 있습니다. 모든 샤드와 함께 `report`에 --gradebook을 지정하세요"
            )));
        }
        Ok(())
    }

    pub fn naming(&self) -> Naming<'_> {
        Naming {
            pattern: self.pattern.as_ref(),
            roster: self.roster.as_ref(),
        }
    }

    /// Fails if the gradebook would replace an input or another output, or an output the roster.
    pub fn check_files<'a>(
        &'a self,
        inputs: impl Iterator<Item = &'a PathBuf>,
        outputs: &[PathBuf],
    ) -> Result<(), CommandError> {
        let StudentOptions {
            roster, gradebook, ..
        } = self.options;
        for output in outputs.iter().filter(|_| roster.is_some()) {
            check_writable(output, roster.iter())?;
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

    /// Fails if the pattern or the roster fits none of the files, which each have a claim or none.
    pub fn check_claims(&self, claims: &[Option<Claim>]) -> Result<(), CommandError> {
        let (locale, found) = (self.locale, claims.iter().flatten().collect::<Vec<_>>());
        if claims.is_empty() {
            return Ok(());
        }
        if self.pattern.is_some() && found.is_empty() {
            return Err(CommandError::bad_input(say!(
                locale,
                "--name-pattern finds no student in any file's path",
                "--name-pattern이 어느 파일 경로에서도 학생을 찾지 못했습니다"
            )));
        }
        if let (Some(roster), Some(path)) = (&self.roster, &self.options.roster)
            && !meets_anyone(&found, roster)
        {
            let path = path.display();
            return Err(CommandError::bad_input(say!(
                locale,
                "{path}: the roster matches nobody who handed in; check that it is this class's, or give --name-pattern",
                "{path}: 명단과 일치하는 제출자가 없습니다. 이 수업의 명단인지 확인하거나 --name-pattern을 지정하세요"
            )));
        }
        if self.policy.late_penalty > 0.0 && found.iter().all(|it| it.student.late.is_none()) {
            console::warning(&say!(
                locale,
                "--late-penalty has no effect: only Canvas's names and a group `late` in --name-pattern tell who was late",
                "--late-penalty가 적용되지 않습니다. 지각 여부는 Canvas 파일 이름이나 --name-pattern의 `late` 그룹으로만 알 수 있습니다"
            ));
        }
        Ok(())
    }

    /// Applies the options to saved results. Their own pattern holds unless another is given.
    pub fn adopt(&mut self, run: &mut Run) -> Result<(), CommandError> {
        let renames = self.pattern.is_some() || self.roster.is_some();
        if !renames && self.options.gradebook.is_none() {
            return Ok(());
        }
        let Mode::Grading(grading) = &mut run.mode else {
            return Err(CommandError::bad_input(say!(
                self.locale,
                "only the results of `grade` have students",
                "학생 정보는 `grade`의 결과에만 있습니다"
            )));
        };
        match (&self.pattern, &grading.name_pattern) {
            (Some(pattern), _) => grading.name_pattern = Some(pattern.as_str().to_owned()),
            (None, Some(saved)) => {
                self.pattern = Some(name_pattern(saved).map_err(CommandError::bad_input)?)
            }
            (None, None) => {}
        }
        self.check_claims(&grades::claims(run, self.naming()))?;
        if renames {
            let Mode::Grading(grading) = &mut run.mode else {
                return Ok(());
            };
            let graded = run
                .scorecards
                .iter_mut()
                .map(|card| (&card.entrant.location, &mut card.entrant.student));
            let others = grading.passed_over.iter_mut().chain(&mut grading.refused);
            rename_students(graded, others, self.naming());
        }
        Ok(())
    }

    /// Writes the gradebook, and ends the terminal's output with who needs a look.
    pub fn publish(&self, run: &Run, reports: &Reports, common: &Common) -> ExitStatus {
        // A shard cannot tell an absent student from one in another shard.
        if self.options.gradebook.is_none() && self.roster.is_none() || run.shard.is_some() {
            return ExitStatus::Passed;
        }
        let rows = grades::rows(run, self.naming(), self.column, self.policy);
        let grades = rows.iter().filter_map(|row| match row.status() {
            Status::Graded(grade) => Some((row.member?, grade)),
            _ => None,
        });
        let written = self.options.gradebook.as_ref().map(|path| {
            write_atomically(path, |out| match self.roster.as_ref().zip(self.column) {
                Some((roster, column)) => out.write_all(&roster.filled(column, grades)),
                None => students::write_csv(&rows, self.locale, out),
            })
        });
        let shown = if reports.format.kind == FormatKind::Table {
            let look = console::look(self.locale, common.quiet);
            console::print(|out| students::write_summary(&rows, look, out))
        } else {
            // With standard error closed there is nobody left to tell.
            let mut out = std::io::BufWriter::new(std::io::stderr().lock());
            let _ = students::write_summary(&rows, Look::plain(self.locale), &mut out);
            Ok(())
        };
        console::report_errors(written.into_iter().chain([shown]))
    }
}
