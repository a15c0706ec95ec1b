//! Matches a contestant's answers with the known mistakes. A mistake is named only when it alone
//! agrees with every answer seen, and then also on new puzzles that were chosen to refute it.

use std::sync::LazyLock;

use super::draw::is_fair;
use super::traits;
use crate::language::Halt;
use crate::lock_and_key::generate::mixed;
use crate::lock_and_key::puzzle::{Puzzle, Reading};
use crate::lock_and_key::solve::{MISTAKES, Mistake, opens};
use crate::results::{CaseResult, Diagnosis, Verdict};

const PROBE_SEED: u64 = 0x70726f6265;
/// Probes on which the suspect errs, and others. A wrong suspect would have to predict them all.
const TELLING_PROBES: usize = 30;
const GENERAL_PROBES: usize = 120;

static PROBES: LazyLock<Vec<(Puzzle, bool)>> = LazyLock::new(|| {
    let sizes = [
        (3, 3),
        (3, 4),
        (4, 4),
        (3, 5),
        (4, 5),
        (5, 5),
        (3, 7),
        (5, 6),
        (4, 7),
    ];
    let puzzles = (0..1500).filter_map(|number| {
        let (m, n) = sizes[number / 2 % sizes.len()];
        mixed(PROBE_SEED, number as u64, m, n)
    });
    puzzles
        .map(|case| (case.puzzle.clone(), opens(&case.puzzle, Reading::Open)))
        .collect()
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
            self.0.retain(|mistake| {
                !speaks_of(mistake, puzzle) || result.answer() == Some(mistake.answer(puzzle))
            });
        }
    }

    /// Those that agree with every answer seen, and speak of at least one wrong one.
    fn explaining(mut self, seen: &Seen) -> Self {
        seen.iter()
            .for_each(|(puzzle, result)| self.hear(puzzle, result));
        let wrong = || {
            seen.iter()
                .filter(|(puzzle, result)| result.verdict() == Verdict::Wrong && is_fair(puzzle))
        };
        self.0
            .retain(|mistake| wrong().any(|(puzzle, _)| speaks_of(mistake, puzzle)));
        self
    }

    fn only_one(&self) -> Option<&'static Mistake> {
        Some(&self.0)
            .filter(|left| left.len() == 1)
            .map(|left| left[0])
    }

    fn confirm(
        mut self,
        mut ask: impl FnMut(&Puzzle) -> Result<CaseResult, Halt>,
    ) -> Result<Option<&'static Mistake>, Halt> {
        let mut telling = 0;
        if self.0.is_empty() {
            return Ok(None);
        }
        for (number, (puzzle, right)) in PROBES.iter().enumerate() {
            let erring = self
                .0
                .iter()
                .filter(|mistake| speaks_of(mistake, puzzle) && mistake.answer(puzzle) != *right)
                .count();
            let separates = erring > 0 && erring < self.0.len();
            if number < GENERAL_PROBES || separates || erring > 0 && telling < TELLING_PROBES {
                let result = ask(puzzle)?;
                if result.answer().is_none() {
                    return Ok(None);
                }
                telling += usize::from(erring == self.0.len());
                self.hear(puzzle, &result);
            }
            if self.0.is_empty()
                || number >= GENERAL_PROBES && self.0.len() == 1 && telling >= TELLING_PROBES
            {
                break;
            }
        }
        Ok(self.only_one())
    }
}

fn speaks_of(mistake: &Mistake, puzzle: &Puzzle) -> bool {
    puzzle.lock().has_hole() || mistake.covers_holeless_locks()
}

type Seen<'a> = [(&'a Puzzle, &'a CaseResult)];

pub(crate) fn diagnose(
    seen: &Seen,
    ask: impl FnMut(&Puzzle) -> Result<CaseResult, Halt>,
) -> Result<Diagnosis, Halt> {
    Ok(worded(Suspects::all().explaining(seen).confirm(ask)?, seen))
}

fn worded(mistake: Option<&Mistake>, seen: &Seen) -> Diagnosis {
    match mistake {
        Some(mistake) => Diagnosis {
            mistake: Some(mistake.name.to_owned()),
            sentence: Some([
                format!("behaves like a solution that {}", mistake.english),
                format!("{} 풀이처럼 동작합니다", mistake.korean),
            ]),
        },
        None => Diagnosis {
            mistake: None,
            sentence: traits::shared_by_failures(seen),
        },
    }
}

pub(crate) fn among(seen: &Seen, confirmed: &[&str]) -> Diagnosis {
    let named = MISTAKES
        .iter()
        .filter(|mistake| confirmed.contains(&mistake.name));
    worded(Suspects(named.collect()).explaining(seen).only_one(), seen)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::lock_and_key::load::standard_suite;
    use crate::results::{Attempt, Ending, Expectation};

    fn diagnosis_of(answer: impl Fn(&Puzzle) -> bool) -> Diagnosis {
        let ask = |puzzle: &Puzzle| {
            let attempt = Attempt {
                ending: Ending::Answered(answer(puzzle).into()),
                time: None,
                memory: None,
                detail: None,
            };
            attempt.judge(Expectation::scored(opens(puzzle, Reading::Open)))
        };
        let suite = standard_suite();
        let results: Vec<CaseResult> = suite.iter().map(|case| ask(&case.puzzle)).collect();
        diagnose(
            &suite
                .iter()
                .map(|case| &case.puzzle)
                .zip(&results)
                .collect::<Vec<_>>(),
            |puzzle| Ok(ask(puzzle)),
        )
        .unwrap()
    }

    #[test]
    fn every_mistake_fails_three_cases_of_the_suite_and_is_told_from_the_others() {
        assert!(MISTAKES.len() >= 20);
        for mistake in MISTAKES {
            let failed = standard_suite()
                .iter()
                .filter(|case| Some(mistake.answer(&case.puzzle)) != case.expected)
                .count();
            assert!(failed >= 3, "{} fails only {failed}", mistake.name);
            assert_eq!(
                diagnosis_of(|puzzle| mistake.answer(puzzle))
                    .mistake
                    .as_deref(),
                Some(mistake.name)
            );
        }
    }

    #[test]
    fn nothing_is_guessed() {
        let right = |puzzle: &Puzzle| opens(puzzle, Reading::Open);
        assert_eq!(diagnosis_of(right), Diagnosis::default());
        let suite: Vec<Puzzle> = standard_suite()
            .iter()
            .map(|case| case.puzzle.clone())
            .collect();
        let only_on_the_suite = diagnosis_of(|puzzle| {
            if suite.contains(puzzle) {
                MISTAKES[0].answer(puzzle)
            } else {
                right(puzzle)
            }
        });
        assert_eq!(only_on_the_suite.mistake, None);
        let large = diagnosis_of(|puzzle| right(puzzle) && puzzle.lock().side() < 17);
        assert_eq!(
            (large.mistake, &*large.sentence.unwrap()[0]),
            (None, "every failure: the right answer is true, N ≥ 17")
        );
    }
}
