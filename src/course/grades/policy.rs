//! Chooses the file that counts for a student, and turns its score into points.

use super::hand_in::{HandIn, Treatment};
use super::row::{Concern, Remark, StudentGrade};
use crate::results::FreshCheck;
use crate::results::Omission;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Keep {
    Best,
    Latest,
}

#[derive(Clone, Copy)]
pub(crate) struct Policy {
    pub points: f64,
    pub keep: Keep,
    /// The percentage that is taken off a late submission's grade.
    pub late_penalty: f64,
    pub all_or_nothing: bool,
}

impl Policy {
    fn earned(self, file: &HandIn) -> Option<f64> {
        let card = file.card()?;
        let mut share = card.score()? / 100.0;
        if self.all_or_nothing && share < 1.0 {
            share = 0.0;
        }
        if file.is_late() {
            share *= 1.0 - self.late_penalty / 100.0;
        }
        if share >= 1.0 {
            return Some(self.points);
        }
        // Rounding never makes full marks of less.
        let hundredths = (share * self.points * 100.0).round();
        Some(hundredths.min((self.points * 100.0).round() - 1.0).max(0.0) / 100.0)
    }

    pub(super) fn assess(self, row: &mut StudentGrade, is_interrupted: bool) {
        let has_solution = row.files.iter().any(HandIn::defines_solution);
        let is_attempt =
            |file: &&HandIn| file.defines_solution() || !has_solution && file.card().is_some();
        let attempts: Vec<&HandIn> = row.files.iter().filter(is_attempt).collect();
        let is_in_play = |file: &&HandIn| {
            self.keep == Keep::Best || !attempts.iter().any(|other| other.is_after(file))
        };
        let mut in_play: Vec<&HandIn> = attempts.iter().copied().filter(is_in_play).collect();
        if in_play.is_empty() {
            in_play.clone_from(&attempts);
        }
        let is_suspect = |file: &HandIn| {
            file.card()
                .is_some_and(|card| card.entrant.fresh_check == Some(FreshCheck::Failed))
        };
        let merit = |file: &HandIn| {
            (
                self.earned(file).map(f64::to_bits),
                !is_suspect(file),
                !file.is_late(),
            )
        };
        let Some(kept) = in_play.iter().copied().max_by_key(|file| merit(file)) else {
            let telling = ungraded(&row.files).max_by_key(|(_, why)| !is_incidental(why));
            if let Some((file, why)) = telling {
                row.submission = Some(file.name);
                row.concerns.push(Concern::NothingGradable(why.clone()));
            }
            return;
        };
        (row.submission, row.earned) = (Some(kept.name), self.earned(kept));

        let cards = || in_play.iter().filter_map(|file| file.card());
        if cards().any(|card| card.has_judge_error()) {
            row.concerns.push(Concern::JudgeError);
        } else if is_interrupted || cards().any(|card| card.score().is_none()) {
            row.concerns.push(Concern::Unfinished);
        } else if self.keep == Keep::Latest
            && in_play.iter().any(|it| self.earned(it) != row.earned)
        {
            row.concerns.push(Concern::NoLatest);
        }
        if kept.card().is_some_and(|card| card.has_failed())
            && let Some(cause) = cards().find_map(|card| card.likely_cause())
        {
            row.concerns.push(Concern::LikelyCause(cause.clone()));
        }
        if is_suspect(kept) {
            row.concerns.push(Concern::FailsFreshCases);
        }
        let fresh_check = kept
            .card()
            .and_then(|card| card.entrant.fresh_check.as_ref());
        if fresh_check.is_some_and(FreshCheck::is_broken) {
            row.concerns.push(Concern::FreshCheckBroken);
        }
        let could_count = |(file, why): &(&HandIn, &Omission)| {
            let may_beat_kept = match self.keep {
                Keep::Latest => file.is_after(kept) || may_hold_code(why) && !kept.is_after(file),
                Keep::Best => {
                    let is_resubmission = file.is_late() && !kept.is_late();
                    row.earned < Some(self.points) && (is_resubmission || may_hold_code(why))
                }
            };
            // A document may be the real work, if nothing else defines `solution`.
            let is_foreign = matches!(why, Omission::OtherProblem { .. });
            !is_incidental(why) && (may_beat_kept && !is_foreign || !has_solution)
        };
        if let Some((file, why)) = ungraded(&row.files).find(could_count) {
            row.concerns
                .push(Concern::Ungraded(file.name.to_owned(), why.clone()));
        }

        let penalty = self.late_penalty;
        let is_inferred = kept.claim.as_ref().is_some_and(|claim| claim.is_inferred);
        let did_not_run = kept
            .card()
            .is_some_and(|card| !card.was_called() && !card.has_judge_error());
        let close = match kept.treatment {
            Treatment::Graded(run, card) => run.close_cases(card).len(),
            Treatment::PassedOver(_) => 0,
        };
        let remarks = [
            (attempts.len() > 1).then_some(match self.keep {
                Keep::Best => Remark::BestOf(attempts.len()),
                Keep::Latest => Remark::LatestOf(attempts.len()),
            }),
            kept.is_late().then_some(Remark::Late { penalty }),
            kept.is_excused().then_some(Remark::LatenessWaived),
            did_not_run.then_some(Remark::DidNotRun),
            (close > 0).then_some(Remark::CloseToLimit(close)),
            is_inferred.then_some(Remark::InferredId),
        ];
        row.remarks.extend(remarks.into_iter().flatten());
        if let Some(cells @ [_, ..]) = kept.card().map(|card| card.cells_left_out()) {
            row.remarks.push(Remark::CellsLeftOut(cells.to_vec()));
        }
    }
}

fn ungraded<'r, 'a>(
    files: &'r [HandIn<'a>],
) -> impl Iterator<Item = (&'r HandIn<'a>, &'a Omission)> {
    files.iter().filter_map(|file| match file.treatment {
        Treatment::PassedOver(why) => Some((file, why)),
        Treatment::Graded(..) => None,
    })
}

/// Says whether a file only comes along with the work.
pub(super) fn is_incidental(why: &Omission) -> bool {
    matches!(
        why,
        Omission::Litter
            | Omission::UnitTest
            | Omission::BesideSource
            | Omission::Readme
            | Omission::Feedback
            | Omission::Helper
            | Omission::EmptyFolder
            | Omission::LinkToFolder
    )
}

/// A document beside a solution is taken for its report.
pub(super) fn may_hold_code(why: &Omission) -> bool {
    !matches!(
        why,
        Omission::NotSource
            | Omission::NoSolution
            | Omission::Document { .. }
            | Omission::EmptyArchive
    )
}
