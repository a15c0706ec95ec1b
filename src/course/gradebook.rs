//! From the teacher's options to the gradebook: the checks before a run, and the rows after it.

use std::path::PathBuf;

use regex::Regex;

use super::adjustments::Adjustments;
use super::claim::{Claim, Scheme};
use super::error::{CourseError, CourseNotice, PatternError};
use super::grades::{self, Keep, Policy, Status, StudentGrade, check_adjustments};
use super::layout::Naming;
use super::matching::matches;
use super::owners::rename_students;
use super::problems::keep_own_scorecards;
use super::roster::{GradeColumn, Roster, RosterKind, SheetGrade};
use super::signature;
use crate::results::{Mode, Results, Run, SetKind, Signature};
use crate::support::text::composed;

pub(crate) struct CourseOptions {
    pub gradebook: Option<PathBuf>,
    pub roster: Option<PathBuf>,
    pub column: Option<String>,
    pub points: Option<f64>,
    pub keep: Keep,
    pub late_penalty: f64,
    pub all_or_nothing: bool,
    pub pattern: Option<Regex>,
    pub adjust: Option<PathBuf>,
}

pub(crate) fn name_pattern(text: &str) -> Result<Regex, PatternError> {
    // Paths are composed when they are read, and a pattern pasted from macOS is not.
    let pattern = Regex::new(&composed(text)).map_err(PatternError::Syntax)?;
    let groups: Vec<&str> = pattern.capture_names().flatten().collect();
    if let Some(other) = groups
        .iter()
        .find(|it| !["name", "id", "late"].contains(it))
    {
        return Err(PatternError::UnknownGroup((*other).to_owned()));
    }
    if groups.iter().all(|group| *group == "late") {
        return Err(PatternError::NoGroup);
    }
    Ok(pattern)
}

/// A course is the options, with the roster read and checked.
pub(crate) struct Course {
    pub options: CourseOptions,
    roster: Option<Roster>,
    column: Option<GradeColumn>,
    adjustments: Adjustments,
    /// The problems' titles, once they are known.
    pub titles: Vec<String>,
}

impl Course {
    pub fn open(options: CourseOptions) -> Result<Self, CourseError> {
        let (mut roster, mut column) = (None, None);
        if let Some(path) = &options.roster {
            let in_roster = |error| CourseError::Roster(path.clone(), error);
            let read = Roster::read(path).map_err(in_roster)?;
            if options.gradebook.is_some() || options.column.is_some() {
                column = read
                    .grade_column(options.column.as_deref())
                    .map_err(in_roster)?;
            }
            if let (Some(points), Some(maximum)) =
                (options.points, column.and_then(|it| it.maximum))
                && points > maximum
                && read.kind() == RosterKind::Moodle
            {
                return Err(CourseError::AboveMaximum { points, maximum });
            }
            roster = Some(read);
        }
        let adjustments = options.adjust.as_deref().map(Adjustments::read).transpose();
        Ok(Self {
            adjustments: adjustments
                .map_err(CourseError::Adjustment)?
                .unwrap_or_default(),
            titles: Vec::new(),
            options,
            roster,
            column,
        })
    }

    /// Returns what there is to say about the roster.
    pub fn notices(&self) -> Vec<CourseNotice> {
        let Some((roster, path)) = self.roster.as_ref().zip(self.options.roster.as_ref()) else {
            return Vec::new();
        };
        let encoding = roster.notice.clone();
        let mut notices =
            Vec::from_iter(encoding.map(|it| CourseNotice::Encoding(path.clone(), it)));
        let bad_rows = roster.members.iter().filter_map(|it| it.bad_row.clone());
        notices.extend(bad_rows.map(|row| CourseNotice::BadRow(path.clone(), row)));
        notices.extend(match (self.options.points, self.maximum()) {
            (Some(points), Some(maximum)) if points != maximum => {
                Some(CourseNotice::OtherMaximum { points, maximum })
            }
            (None, Some(maximum)) if maximum != 100.0 => {
                Some(CourseNotice::MaximumFromSheet(maximum))
            }
            (None, None) if self.column.is_some() && roster.kind() != RosterKind::Plain => {
                Some(CourseNotice::NoMaximum)
            }
            _ => None,
        });
        notices
    }

    pub fn has_bad_rows(&self) -> bool {
        let mut members = self.roster.iter().flat_map(|roster| &roster.members);
        members.any(|member| member.bad_row.is_some())
    }

    fn maximum(&self) -> Option<f64> {
        self.column?.maximum
    }

    pub fn policy(&self, results: &Results) -> Policy {
        let own = match results {
            Results::One(_) => None,
            Results::Set(set) => set.points(),
        };
        Policy {
            points: self
                .options
                .points
                .or(self.maximum())
                .or(own)
                .unwrap_or(100.0),
            keep: self.options.keep,
            late_penalty: self.options.late_penalty,
            all_or_nothing: self.options.all_or_nothing,
        }
    }

    pub fn naming(&self) -> Naming<'_> {
        Naming {
            pattern: self.options.pattern.as_ref(),
            roster: self.roster.as_ref(),
            titles: &self.titles,
            is_of_a_set: self.titles.len() > 1,
        }
    }

    /// Says whether the teacher has asked for a row for each student.
    pub fn wants_grades(&self) -> bool {
        self.options.gradebook.is_some() || self.roster.is_some() || self.options.adjust.is_some()
    }

    /// Fails if the options cannot be used on one shard of a run.
    pub fn check_shard(&self) -> Result<(), CourseError> {
        match self.options.gradebook {
            Some(_) => Err(CourseError::OneShard),
            None => Ok(()),
        }
    }

    /// Fails if the pattern or the roster fits none of the files, which each have a claim or none.
    pub fn check_claims(
        &self,
        claims: &[Option<Claim>],
    ) -> Result<Option<CourseNotice>, CourseError> {
        if claims.is_empty() {
            return Ok(None);
        }
        let found: Vec<&Claim> = claims.iter().flatten().collect();
        let any_is = |scheme| found.iter().any(|claim| claim.scheme == scheme);
        if self.options.pattern.is_some() && found.is_empty() {
            return Err(CourseError::PatternFindsNobody);
        }
        if let Some(path) = &self.options.roster
            && (matches(&found, self.roster.as_ref()).iter()).all(|it| it.members().is_empty())
        {
            if any_is(Scheme::AnonymousCanvas) {
                return Err(CourseError::AnonymousDownload(path.clone()));
            }
            return Err(CourseError::RosterMatchesNobody(path.clone()));
        }
        check_adjustments(&self.adjustments, claims, self.naming())
            .map_err(CourseError::Adjustment)?;
        if self.options.late_penalty == 0.0 {
            return Ok(None);
        }
        if found.iter().all(|it| it.student.late.is_none()) {
            return Ok(Some(CourseNotice::LatenessUnknown));
        }
        let is_canvas = any_is(Scheme::Canvas) || any_is(Scheme::AnonymousCanvas);
        Ok(is_canvas.then_some(CourseNotice::CanvasLatePolicy))
    }

    /// Refuses a gradebook of zeros for a class that solved another problem.
    pub fn check_signature(&self, run: &Run, signature: &Signature) -> Result<(), CourseError> {
        if self.options.gradebook.is_some() && signature::nobody_has(signature, run) {
            let signature = signature.to_string();
            return Err(CourseError::NobodyHasSignature { signature });
        }
        Ok(())
    }

    /// Applies the options to saved results. Their own pattern holds unless another is given.
    pub fn adopt(&mut self, results: &mut Results) -> Result<Option<CourseNotice>, CourseError> {
        self.titles = grades::titles(results);
        let renames = self.options.pattern.is_some() || self.roster.is_some();
        let (runs, others, saved_pattern) = match results {
            Results::Set(set) if set.kind == SetKind::Assignment => {
                let runs = set.problems.iter_mut().filter_map(|it| it.run.as_mut());
                (
                    runs.collect(),
                    &mut set.passed_over[..],
                    set.name_pattern.clone(),
                )
            }
            Results::One(
                run @ Run {
                    mode: Mode::Grading(_),
                    ..
                },
            ) => {
                let saved = run.grading().and_then(|it| it.name_pattern.clone());
                (vec![run], &mut [][..], saved)
            }
            _ if renames || self.wants_grades() => return Err(CourseError::NotGraded),
            _ => return Ok(None),
        };
        if let (None, Some(saved)) = (&self.options.pattern, saved_pattern) {
            self.options.pattern = Some(name_pattern(&saved).map_err(CourseError::SavedPattern)?);
        }
        if renames {
            let pattern = self
                .options
                .pattern
                .as_ref()
                .map(|it| it.as_str().to_owned());
            let (mut graded, mut others) = (Vec::new(), Vec::from_iter(others));
            for run in runs {
                let cards = run.scorecards.iter_mut();
                graded
                    .extend(cards.map(|card| (&card.entrant.location, &mut card.entrant.student)));
                if let Mode::Grading(grading) = &mut run.mode {
                    grading.name_pattern.clone_from(&pattern);
                    others.extend(grading.passed_over.iter_mut().chain(&mut grading.refused));
                }
            }
            rename_students(graded.into_iter(), others.into_iter(), self.naming());
            if let Results::Set(set) = results {
                set.name_pattern = pattern;
            }
        } else if !self.wants_grades() {
            return Ok(None);
        }
        if let Results::One(run) = results
            && self.wants_grades()
        {
            keep_own_scorecards(run);
        }
        self.check_claims(&grades::claims(results, self.naming()))
    }

    /// Returns a row for each student, in an assignment or where an option bears on the grade.
    pub fn grades<'a>(&self, results: &'a Results) -> Result<Vec<StudentGrade<'a>>, CourseError> {
        let CourseOptions {
            points,
            late_penalty,
            all_or_nothing,
            ..
        } = self.options;
        let is_wanted = match results {
            Results::Set(set) => set.kind == SetKind::Assignment,
            Results::One(_) => {
                self.wants_grades() || points.is_some() || late_penalty > 0.0 || all_or_nothing
            }
        };
        // A shard cannot tell an absent student from one in another shard.
        if !is_wanted || results.shard().is_some() {
            return Ok(Vec::new());
        }
        let policy = self.policy(results);
        grades::rows(
            results,
            self.naming(),
            self.column,
            policy,
            &self.adjustments,
        )
        .map_err(CourseError::Adjustment)
    }

    /// Returns the roster with the grades in it, if it has a column for them.
    pub fn filled_sheet(
        &self,
        rows: &[StudentGrade],
        comment: impl Fn(&StudentGrade) -> String,
    ) -> Option<Vec<u8>> {
        let marks = rows.iter().filter_map(|row| match row.status() {
            Status::Graded(grade) => Some(SheetGrade {
                member: row.member?,
                grade,
                comment: comment(row),
            }),
            _ => None,
        });
        Some(self.roster.as_ref()?.filled(self.column?, marks))
    }
}
