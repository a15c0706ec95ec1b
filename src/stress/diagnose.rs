//! Matches a contestant's answers with the known mistakes. A mistake is named only when it alone
//! agrees with every answer seen, and then also on new puzzles that were chosen to refute it.

use std::sync::LazyLock;

use rayon::prelude::*;

use super::panel::{Asked, Panel};
use super::{is_fair, traits};
use crate::generate::mixed;
use crate::load::standard_suite;
use crate::outcome::{CaseResult, Diagnosis, Run, Scorecard, Verdict};
use crate::puzzle::{Puzzle, Reading};
use crate::runner::{Rules, Subject};
use crate::solve::{MISTAKES, Mistake, opens};
use crate::submission::{Contestant, Halt, Workshop};

const PROBE_SEED: u64 = 0x70726f6265;
/// Probes on which the suspect errs, and others. A wrong suspect would have to predict them all.
const TELLING_PROBES: usize = 30;
const GENERAL_PROBES: usize = 120;

static PROBES: LazyLock<Vec<(Puzzle, bool)>> = LazyLock::new(|| {
    let sizes = [(3, 3), (3, 4), (4, 4), (3, 5), (4, 5), (5, 5), (3, 7), (5, 6), (4, 7)];
    let puzzles = (0..1500).filter_map(|number| {
        let (m, n) = sizes[number / 2 % sizes.len()];
        mixed(PROBE_SEED, number as u64, m, n)
    });
    puzzles.map(|case| (case.puzzle.clone(), opens(&case.puzzle, Reading::Open))).collect()
});

/// The mistakes that every answer so far agrees with.
struct Suspects(Vec<&'static Mistake>);

impl Suspects {
    fn all() -> Self {
        Self(MISTAKES.iter().collect())
    }

    fn hear(&mut self, puzzle: &Puzzle, result: &CaseResult) {
        // Running out of time says nothing about the answers.
        if is_fair(puzzle) && !matches!(result.verdict(), Verdict::Skipped | Verdict::Timeout) {
            self.0.retain(|mistake| !speaks_of(mistake, puzzle) || result.answer() == Some(mistake.answer(puzzle)));
        }
    }

    /// `failures` are the puzzles that it got wrong, of which the mistake must explain at least one.
    fn confirm(
        mut self,
        failures: &[&Puzzle],
        mut ask: impl FnMut(&Puzzle) -> Result<CaseResult, Halt>,
    ) -> Result<Option<&'static Mistake>, Halt> {
        self.0.retain(|mistake| failures.iter().any(|puzzle| is_fair(puzzle) && speaks_of(mistake, puzzle)));
        let mut telling = 0;
        for (number, (puzzle, right)) in PROBES.iter().enumerate().take(if self.0.is_empty() { 0 } else { usize::MAX })
        {
            let erring =
                self.0.iter().filter(|mistake| speaks_of(mistake, puzzle) && mistake.answer(puzzle) != *right).count();
            let separates = erring > 0 && erring < self.0.len();
            if number < GENERAL_PROBES || separates || erring > 0 && telling < TELLING_PROBES {
                let result = ask(puzzle)?;
                if result.answer().is_none() {
                    return Ok(None);
                }
                telling += usize::from(erring == self.0.len());
                self.hear(puzzle, &result);
            }
            if self.0.is_empty() || number >= GENERAL_PROBES && self.0.len() == 1 && telling >= TELLING_PROBES {
                break;
            }
        }
        Ok(Some(&self.0).filter(|left| left.len() == 1).map(|left| left[0]))
    }
}

fn speaks_of(mistake: &Mistake, puzzle: &Puzzle) -> bool {
    puzzle.lock().has_hole() || mistake.covers_holeless_locks()
}

fn diagnose(
    seen: &[(&Puzzle, &CaseResult)],
    ask: impl FnMut(&Puzzle) -> Result<CaseResult, Halt>,
) -> Result<Diagnosis, Halt> {
    let mut suspects = Suspects::all();
    seen.iter().for_each(|(puzzle, result)| suspects.hear(puzzle, result));
    let wrong: Vec<&Puzzle> =
        seen.iter().filter(|(_, result)| result.verdict() == Verdict::Wrong).map(|(puzzle, _)| *puzzle).collect();
    Ok(match suspects.confirm(&wrong, ask)? {
        Some(mistake) => Diagnosis {
            mistake: Some(mistake.name.to_owned()),
            sentence: Some([
                format!("behaves like a solution that {}", mistake.english),
                format!("{} 풀이처럼 동작합니다", mistake.korean),
            ]),
        },
        None => Diagnosis { mistake: None, sentence: traits::shared_by_failures(seen) },
    })
}

/// For `stress`, which has no results yet. The suite's large cases would take longer than the whole search.
pub(super) fn diagnose_afresh(panel: &Panel, found: &Asked) -> Result<Diagnosis, Halt> {
    let suite = standard_suite();
    let small: Vec<&Puzzle> =
        suite.iter().map(|case| &case.puzzle).filter(|puzzle| puzzle.lock().side() <= 8).collect();
    let results = small.par_iter().map(|puzzle| panel.ask(puzzle)).collect::<Result<Vec<_>, _>>()?;
    let seen: Vec<_> = small.into_iter().zip(&results).chain([(&found.0, &found.1)]).collect();
    diagnose(&seen, |puzzle| panel.ask(puzzle))
}

/// Gives a diagnosis to each contestant that was called and failed. The scores are not touched.
pub(crate) fn diagnose_class(run: &mut Run, contestants: &[Contestant], workshop: &Workshop, rules: &Rules) {
    let cases = &run.cases;
    let needs_one =
        |card: &Scorecard| card.entrant.message.is_none() && card.score().is_some() && card.failures().next().is_some();
    run.scorecards.par_iter_mut().zip(contestants).with_max_len(1).filter(|(card, _)| needs_one(card)).for_each(
        |(card, contestant)| {
            let scored = card.results().filter(|(_, result)| result.verdict().is_scored());
            let seen: Vec<_> = scored.map(|(index, result)| (&cases[index].puzzle, result)).collect();
            let diagnosis = Subject::prepare(contestant, workshop).and_then(|subject| {
                let mut examiner = subject.examiner(rules);
                diagnose(&seen, |puzzle| examiner.ask(puzzle))
            });
            card.entrant.diagnosis = diagnosis.unwrap_or_default();
        },
    );
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::outcome::{Attempt, Ending, Expectation};

    fn diagnosis_of(answer: impl Fn(&Puzzle) -> bool) -> Diagnosis {
        let ask = |puzzle: &Puzzle| {
            let attempt = Attempt { ending: Ending::Answered(answer(puzzle)), time: None, memory: None, detail: None };
            attempt.judge(Expectation { answer: opens(puzzle, Reading::Open), scored: true })
        };
        let suite = standard_suite();
        let results: Vec<CaseResult> = suite.iter().map(|case| ask(&case.puzzle)).collect();
        diagnose(&suite.iter().map(|case| &case.puzzle).zip(&results).collect::<Vec<_>>(), |puzzle| Ok(ask(puzzle)))
            .unwrap()
    }

    #[test]
    fn every_mistake_fails_three_cases_of_the_suite_and_is_told_from_the_others() {
        assert!(MISTAKES.len() >= 20);
        for mistake in MISTAKES {
            let failed =
                standard_suite().iter().filter(|case| Some(mistake.answer(&case.puzzle)) != case.expected).count();
            assert!(failed >= 3, "{} fails only {failed}", mistake.name);
            assert_eq!(diagnosis_of(|puzzle| mistake.answer(puzzle)).mistake.as_deref(), Some(mistake.name));
        }
    }

    #[test]
    fn nothing_is_guessed() {
        let right = |puzzle: &Puzzle| opens(puzzle, Reading::Open);
        assert_eq!(diagnosis_of(right), Diagnosis::default());
        let suite: Vec<Puzzle> = standard_suite().iter().map(|case| case.puzzle.clone()).collect();
        let only_on_the_suite =
            diagnosis_of(|puzzle| if suite.contains(puzzle) { MISTAKES[0].answer(puzzle) } else { right(puzzle) });
        assert_eq!(only_on_the_suite.mistake, None);
        let large = diagnosis_of(|puzzle| right(puzzle) && puzzle.lock().side() < 17);
        assert_eq!(
            (large.mistake, &*large.sentence.unwrap()[0]),
            (None, "every failure: the right answer is true, N ≥ 17")
        );
    }
}
