//! What a contestant's failures have in common. These are observations, never causes.

use crate::lock_and_key::puzzle::{Placement, Puzzle};
use crate::lock_and_key::solve::openings;
use crate::results::{CaseResult, Verdict};

type SeenPuzzle<'a> = (&'a Puzzle, &'a CaseResult);
type Test = Box<dyn Fn(&SeenPuzzle) -> bool>;
type Side = fn(&Puzzle) -> usize;
/// Of a placement, given N − M.
type Need = fn(Placement, isize) -> bool;

/// One or two failures share nearly anything.
const LEAST_FAILURES: usize = 3;
const MOST_NAMED: usize = 3;

/// In English and Korean. A trait is named only if it sets the failures apart from passed cases
/// that the traits before it did not, and too well for chance.
pub(super) fn shared_by_failures(seen: &[SeenPuzzle]) -> Option<[String; 2]> {
    let failed: Vec<&SeenPuzzle> = seen
        .iter()
        .filter(|(_, result)| result.verdict().is_failure())
        .collect();
    let mut passed: Vec<&SeenPuzzle> = seen
        .iter()
        .filter(|(_, result)| result.verdict() == Verdict::Pass)
        .collect();
    let verdict = failed.first()?.1.verdict();
    let mut named: Vec<[String; 2]> = Vec::new();
    if failed
        .iter()
        .all(|(_, result)| result.verdict() == verdict && result.answer().is_none())
    {
        named.push(
            match verdict {
                Verdict::Timeout => ["it runs out of time", "시간 초과"],
                Verdict::Memory => ["it runs out of memory", "메모리 초과"],
                Verdict::Wrong => [
                    "it returns something other than true or false",
                    "true나 false가 아닌 값을 반환",
                ],
                _ => ["it crashes", "런타임 에러"],
            }
            .map(str::to_owned),
        );
    }
    for (words, holds) in candidates(&failed) {
        if failed.len() >= LEAST_FAILURES
            && named.len() < MOST_NAMED
            && !passed.is_empty()
            && failed.iter().all(|case| holds(case))
        {
            let alike: Vec<&SeenPuzzle> =
                passed.iter().copied().filter(|case| holds(case)).collect();
            let share = (alike.len() + failed.len()) as f64 / (passed.len() + failed.len()) as f64;
            if share < 0.9 && share.powi(failed.len() as i32) < 0.05 {
                passed = alike;
                named.push(words);
            }
        }
    }
    let list = |language: usize| {
        named
            .iter()
            .map(|words| words[language].as_str())
            .collect::<Vec<_>>()
            .join(", ")
    };
    (!named.is_empty()).then(|| {
        [
            format!("every failure: {}", list(0)),
            format!("모든 실패의 공통점: {}", list(1)),
        ]
    })
}

fn candidates(failed: &[&SeenPuzzle]) -> Vec<([String; 2], Test)> {
    let mut list: Vec<([String; 2], Test)> = Vec::new();
    let mut add = |english: &str, korean: &str, holds: Test| {
        list.push(([english.to_owned(), korean.to_owned()], holds))
    };
    add(
        "the lock has no hole",
        "자물쇠에 홈이 없음",
        Box::new(|(puzzle, _)| !puzzle.lock().has_hole()),
    );
    for answer in [true, false] {
        add(
            &format!("the right answer is {answer}"),
            &format!("정답이 {answer}"),
            Box::new(move |(_, result)| result.expected() == answer),
        );
    }
    let sides: [(&str, Side); 2] = [
        ("N", |puzzle| puzzle.lock().side()),
        ("M", |puzzle| puzzle.key().side()),
    ];
    for (letter, side) in sides {
        let seen = || failed.iter().map(|(puzzle, _)| side(puzzle));
        let (least, most) = (seen().min().unwrap_or(0), seen().max().unwrap_or(0));
        let bounds = if least == most {
            vec![("=", least, least, most)]
        } else {
            vec![("≥", least, least, usize::MAX), ("≤", most, 0, most)]
        };
        for (sign, bound, from, to) in bounds {
            let words = format!("{letter} {sign} {bound}");
            add(
                &words,
                &words,
                Box::new(move |(puzzle, _)| (from..=to).contains(&side(puzzle))),
            );
        }
        for (parity, english, korean) in [(0, "even", "짝수"), (1, "odd", "홀수")] {
            add(
                &format!("{letter} is {english}"),
                &format!("{letter}이 {korean}"),
                Box::new(move |(puzzle, _)| side(puzzle) % 2 == parity),
            );
        }
    }
    add(
        "M = N",
        "M = N",
        Box::new(|(puzzle, _)| puzzle.key().side() == puzzle.lock().side()),
    );
    add(
        "M < N",
        "M < N",
        Box::new(|(puzzle, _)| puzzle.key().side() < puzzle.lock().side()),
    );
    let needs: [(&str, &str, Need); 5] = [
        (
            "the key must be turned",
            "열쇠를 돌려야 함",
            |placement, _| placement.turns() > 0,
        ),
        (
            "the key must hang over the top",
            "열쇠가 위쪽으로 나가야 함",
            |placement, _| placement.row() < 0,
        ),
        (
            "the key must hang over the left",
            "열쇠가 왼쪽으로 나가야 함",
            |placement, _| placement.column() < 0,
        ),
        (
            "the key must hang over the bottom",
            "열쇠가 아래쪽으로 나가야 함",
            |placement, room| placement.row() > room,
        ),
        (
            "the key must hang over the right",
            "열쇠가 오른쪽으로 나가야 함",
            |placement, room| placement.column() > room,
        ),
    ];
    for (english, korean, is_so) in needs {
        add(
            english,
            korean,
            Box::new(move |(puzzle, result)| {
                let room = puzzle.lock().side() as isize - puzzle.key().side() as isize;
                result.expected()
                    && puzzle.is_within_contest()
                    && puzzle.lock().has_hole()
                    && openings(puzzle).all(|placement| is_so(placement, room))
            }),
        );
    }
    list
}
