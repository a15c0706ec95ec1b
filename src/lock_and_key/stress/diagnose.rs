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

/// A suspect is one variant of a mistake.
#[derive(Clone, Copy)]
struct Suspect {
    mistake: &'static Mistake,
    variant: usize,
}

impl Suspect {
    fn answer(self, puzzle: &Puzzle) -> Option<bool> {
        speaks_of(self.mistake, puzzle).then(|| self.mistake.answer(self.variant, puzzle))
    }
}

/// These are the suspects that every answer so far agrees with.
struct Suspects(Vec<Suspect>);

/// A second fault may keep one call in this many from answering without hiding the first.
const CALLS_FOR_ONE_SILENCE: usize = 10;

impl Suspects {
    fn of(mistakes: impl Iterator<Item = &'static Mistake>) -> Self {
        Self(
            mistakes
                .flat_map(|mistake| {
                    (0..mistake.variants).map(move |variant| Suspect { mistake, variant })
                })
                .collect(),
        )
    }

    /// A call that gave no answer says nothing about the answers.
    fn hear(&mut self, puzzle: &Puzzle, result: &CaseResult) {
        if let Some(given) = result.answer().filter(|_| is_fair(puzzle)) {
            self.0
                .retain(|suspect| suspect.answer(puzzle).is_none_or(|answer| answer == given));
        }
    }

    /// Keeps those that agree with every answer seen, and speak of at least one wrong one.
    fn explaining(mut self, seen: &SeenPuzzles) -> Self {
        let mut wrong = Vec::new();
        for &(puzzle, result) in seen {
            if result
                .answer()
                .is_some_and(|answer| answer != result.expected())
                && is_fair(puzzle)
            {
                wrong.push(puzzle);
                self.hear(puzzle, result);
            }
        }
        // The wrong answers have removed most suspects by now, which makes the rest cheap.
        self.0.retain(|suspect| {
            wrong
                .iter()
                .any(|puzzle| speaks_of(suspect.mistake, puzzle))
        });
        for (puzzle, result) in seen {
            self.hear(puzzle, result);
        }
        self
    }

    fn only_one(&self) -> Option<&'static Mistake> {
        let first = self.0.first()?.mistake;
        self.0
            .iter()
            .all(|suspect| suspect.mistake.name == first.name)
            .then_some(first)
    }

    fn confirm(
        mut self,
        mut ask: impl FnMut(&Puzzle) -> Result<CaseResult, Halt>,
    ) -> Result<Option<&'static Mistake>, Halt> {
        let (mut telling, mut silences) = (0, 0);
        for (number, (puzzle, right)) in PROBES.iter().enumerate() {
            if self.0.is_empty()
                || number >= GENERAL_PROBES
                    && self.only_one().is_some()
                    && telling >= TELLING_PROBES
            {
                break;
            }
            let erring = self
                .0
                .iter()
                .filter(|suspect| suspect.answer(puzzle) == Some(!right))
                .count();
            let separates = erring > 0 && erring < self.0.len();
            if number < GENERAL_PROBES || separates || erring > 0 && telling < TELLING_PROBES {
                let result = ask(puzzle)?;
                let is_silent = result.answer().is_none();
                silences += usize::from(is_silent && puzzle.lock().has_hole());
                if result.verdict() == Verdict::Timeout
                    || silences * CALLS_FOR_ONE_SILENCE > GENERAL_PROBES
                {
                    return Ok(None);
                }
                telling += usize::from(!is_silent && erring == self.0.len());
                self.hear(puzzle, &result);
            }
        }
        Ok(self.only_one())
    }
}

fn speaks_of(mistake: &Mistake, puzzle: &Puzzle) -> bool {
    puzzle.lock().has_hole() || mistake.covers_holeless_locks()
}

type SeenPuzzles<'a> = [(&'a Puzzle, &'a CaseResult)];

pub(crate) fn diagnose(
    seen: &SeenPuzzles,
    ask: impl FnMut(&Puzzle) -> Result<CaseResult, Halt>,
) -> Result<Diagnosis, Halt> {
    Ok(worded(
        Suspects::of(MISTAKES.iter())
            .explaining(seen)
            .confirm(ask)?,
        seen,
    ))
}

fn worded(mistake: Option<&Mistake>, seen: &SeenPuzzles) -> Diagnosis {
    let Some(Mistake {
        name,
        english,
        korean,
        ..
    }) = mistake
    else {
        return Diagnosis {
            mistake: None,
            sentence: traits::shared_by_failures(seen),
        };
    };
    let crashed = seen
        .iter()
        .filter(|(_, result)| result.verdict() == Verdict::Crash);
    let [also, also_in_korean] = match crashed.map(|(puzzle, _)| puzzle.lock().has_hole()).max() {
        None => ["", ""],
        Some(false) => [
            ", and it also crashes on locks without a hole",
            ". 또 홈이 없는 자물쇠에서 런타임 에러가 납니다",
        ],
        Some(true) => [
            ", and it also crashes on some cases",
            ". 또 일부 입력에서 런타임 에러가 납니다",
        ],
    };
    let sentence = [
        format!("behaves like a solution that {english}{also}"),
        format!("{korean} 풀이처럼 동작합니다{also_in_korean}"),
    ];
    Diagnosis {
        mistake: Some((*name).to_owned()),
        sentence: Some(sentence),
    }
}

pub(crate) fn among(seen: &SeenPuzzles, confirmed: &[&str]) -> Diagnosis {
    let named = MISTAKES
        .iter()
        .filter(|mistake| confirmed.contains(&mistake.name));
    worded(Suspects::of(named).explaining(seen).only_one(), seen)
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
        let mut faults = Vec::new();
        for Suspect { mistake, variant } in Suspects::of(MISTAKES.iter()).0 {
            let failed = standard_suite()
                .iter()
                .filter(|case| Some(mistake.answer(variant, &case.puzzle)) != case.expected)
                .count();
            let named = diagnosis_of(|puzzle| mistake.answer(variant, puzzle)).mistake;
            if failed < 3 || named.as_deref() != Some(mistake.name) {
                faults.push((mistake.name, variant, failed, named));
            }
        }
        assert_eq!(faults, []);
    }

    #[test]
    fn the_python_list_has_the_same_mistakes() {
        let source = include_str!("../../../tests/solutions/mistakes.py");
        let names = source
            .lines()
            .filter_map(|line| Some(line.strip_prefix("    \"")?.split_once("\":")?.0));
        assert_eq!(
            Vec::from_iter(names),
            Vec::from_iter(MISTAKES.iter().map(|mistake| mistake.name))
        );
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
                MISTAKES[0].answer(0, puzzle)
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
