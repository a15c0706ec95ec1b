//! Lock and Key's known mistakes as suspects, and the words of its diagnoses.

use std::sync::{Arc, LazyLock};

use super::draw::is_fair;
use super::traits;
use crate::language::Halt;
use crate::lock_and_key::generate::mixed;
use crate::lock_and_key::puzzle::{Puzzle, Reading};
use crate::lock_and_key::solve::{MISTAKES, Mistake, opens};
use crate::problem::{Ask, Question, Seen};
use crate::results::{Diagnosis, Expectation, Input, Verdict};
use crate::suspects::{KnownMistakes, Suspects};

const PROBE_SEED: u64 = 0x70726f6265;

static PROBES: LazyLock<Vec<Question>> = LazyLock::new(|| {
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
        .map(|case| Question {
            expectation: Expectation::scored(opens(&case.puzzle, Reading::Open)),
            input: Arc::new(case.puzzle.clone()),
        })
        .collect()
});

/// Each suspect is one variant of a mistake.
struct Variants(Vec<(&'static Mistake, usize)>);

impl Variants {
    fn all() -> Self {
        let variants =
            |mistake: &'static Mistake| (0..mistake.variants).map(move |it| (mistake, it));
        Self(MISTAKES.iter().flat_map(variants).collect())
    }
}

impl KnownMistakes for Variants {
    fn suspects(&self) -> usize {
        self.0.len()
    }

    fn name(&self, suspect: usize) -> &str {
        self.0[suspect].0.name
    }

    fn answer(&self, suspect: usize, input: &dyn Input) -> Result<Option<Expectation>, Halt> {
        let ((mistake, variant), puzzle) = (self.0[suspect], Puzzle::of(input));
        let speaks =
            (puzzle.lock().has_hole() || mistake.covers_holeless_locks()) && is_fair(puzzle);
        Ok(speaks.then(|| Expectation::scored(mistake.answer(variant, puzzle))))
    }

    fn probe(&self, number: usize) -> Result<Option<&Question>, Halt> {
        Ok(PROBES.get(number))
    }
}

pub(crate) fn diagnose(seen: &Seen, ask: &mut Ask) -> Result<Diagnosis, Halt> {
    let variants = Variants::all();
    let named = Suspects::all(&variants).explaining(seen)?.confirm(ask)?;
    Ok(worded(named.map(|suspect| variants.0[suspect].0), seen))
}

pub(crate) fn among(seen: &Seen, confirmed: &[&str]) -> Result<Diagnosis, Halt> {
    let variants = Variants::all();
    let suspects = Suspects::all(&variants).named(confirmed);
    let named = suspects.explaining(seen)?.only_one();
    Ok(worded(named.map(|suspect| variants.0[suspect].0), seen))
}

fn worded(mistake: Option<&Mistake>, seen: &Seen) -> Diagnosis {
    let seen = &Vec::from_iter(
        seen.iter()
            .map(|&(input, result)| (Puzzle::of(input), result)),
    );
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::lock_and_key::load::standard_suite;
    use crate::results::{Attempt, CaseResult, Ending};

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
                .map(|case| &case.puzzle as &dyn Input)
                .zip(&results)
                .collect::<Vec<_>>(),
            &mut |question| Ok(ask(Puzzle::of(&*question.input))),
        )
        .unwrap()
    }

    #[test]
    fn every_mistake_fails_three_cases_of_the_suite_and_is_told_from_the_others() {
        assert!(MISTAKES.len() >= 20);
        let mut faults = Vec::new();
        for (mistake, variant) in Variants::all().0 {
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
