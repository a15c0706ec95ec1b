//! The catalogue of known mistakes. Each is a small wrong solver for puzzles within the contest's bounds.

mod scan;
mod trial;

use trial::Overhang::{AllWraps, IntoNextRow, NegativeWraps};
use trial::{Fit, MistakeTrial, count};

use crate::lock_and_key::puzzle::{Grid, Puzzle};

#[derive(Debug)]
pub(crate) struct Mistake {
    pub name: &'static str,
    /// Follows "behaves like a solution that".
    pub english: &'static str,
    /// Comes before "풀이처럼 동작합니다".
    pub korean: &'static str,
    /// The variants differ in scan order or side, and `Trial::variant` tells `answer` which one is meant.
    pub variants: usize,
    answer: fn(MistakeTrial) -> bool,
}

impl Mistake {
    const fn in_variants(self, variants: usize) -> Self {
        Self { variants, ..self }
    }

    pub fn answer(&self, variant: usize, puzzle: &Puzzle) -> bool {
        (self.answer)(MistakeTrial::new(puzzle, variant))
    }

    /// Says whether the mistake also decides locks without a hole. Other mistakes leave open what
    /// happens without a hole, which many solutions treat apart.
    pub fn covers_holeless_locks(&self) -> bool {
        matches!(self.name, "false-without-holes" | "always-false")
    }
}

const fn mistake(
    name: &'static str,
    english: &'static str,
    korean: &'static str,
    answer: fn(MistakeTrial) -> bool,
) -> Mistake {
    Mistake {
        name,
        english,
        korean,
        variants: 1,
        answer,
    }
}

#[rustfmt::skip]
pub(crate) static MISTAKES: &[Mistake] = &[
    mistake("never-turns", "never turns the key",
        "열쇠를 전혀 돌리지 않는", |trial| trial.turns(&[0]).opens()),
    mistake("skips-0", "never tries the key unturned",
        "돌리지 않은 열쇠는 맞춰 보지 않는", |trial| trial.turns(&[1, 2, 3]).opens()),
    mistake("skips-90", "never tries the key turned 90° clockwise",
        "시계 방향으로 90° 돌린 열쇠는 맞춰 보지 않는", |trial| trial.turns(&[0, 2, 3]).opens()),
    mistake("skips-180", "never tries the key turned 180°",
        "180° 돌린 열쇠는 맞춰 보지 않는", |trial| trial.turns(&[0, 1, 3]).opens()),
    mistake("skips-270", "never tries the key turned 270° clockwise",
        "시계 방향으로 270° 돌린 열쇠는 맞춰 보지 않는", |trial| trial.turns(&[0, 1, 2]).opens()),
    mistake("half-turns", "turns the key by 180° at a time",
        "열쇠를 180°씩만 돌리는", |trial| trial.turns(&[0, 2]).opens()),
    mistake("turns-once", "turns the original key each time, and so never gets past 90°",
        "매번 원래 열쇠를 돌려서 90°까지만 맞춰 보는", |trial| trial.turns(&[0, 1]).opens()),
    mistake("only-90", "tries the key only after one clockwise turn",
        "시계 방향으로 한 번 돌린 열쇠만 맞춰 보는", |trial| trial.turns(&[1]).opens()),
    mistake("only-270", "tries the key only at 270°, or keeps only the last turn's result",
        "270° 돌린 열쇠의 결과만 남기는", |trial| trial.turns(&[3]).opens()),
    mistake("transposes", "swaps the key's rows and columns where it should turn it",
        "열쇠를 돌리는 대신 행과 열을 맞바꾸는", |trial| trial.turning_by(|key| key.turned(1).mirrored()).opens()),
    mistake("turns-in-place", "turns the key in place, overwriting cells that it still has to read",
        "열쇠를 제자리에서 돌리다가 아직 읽지 않은 칸을 덮어쓰는", |trial| trial.turning_by(turned_in_place).opens()),
    mistake("transposes-for-half-turn", "swaps the key's rows and columns where it should turn it by 180°",
        "180° 회전 대신 행과 열을 맞바꾸는", |trial| trial.keys(half_turn_transposed).opens()).in_variants(2),
    mistake("flips", "mistypes an index in the turn, and so only flips the key",
        "회전식의 인덱스를 잘못 써서 열쇠를 뒤집기만 하는", |trial| trial.keys(flipped).opens()).in_variants(3),
    mistake("mirrors", "tries the mirrored key too",
        "뒤집은 열쇠까지 맞춰 보는", |trial| trial.also_mirrored().opens()),

    mistake("no-overhang", "keeps the key wholly inside the lock",
        "열쇠를 자물쇠 밖으로 내밀지 않는", |trial| trial.offsets(|m, n| 0..n - m + 1).opens()),
    mistake("no-top-left-overhang", "never lets the key hang over the top or left edge",
        "열쇠를 위쪽이나 왼쪽 밖으로 내밀지 않는", |trial| trial.offsets(|_, n| 0..n).opens()),
    mistake("no-bottom-right-overhang", "never lets the key hang over the bottom or right edge",
        "열쇠를 아래쪽이나 오른쪽 밖으로 내밀지 않는", |trial| trial.offsets(|m, n| 1 - m..n - m + 1).opens()),
    mistake("stops-one-short", "stops one step before the key's last position at the bottom and right",
        "아래쪽과 오른쪽의 마지막 위치를 한 칸 빠뜨리는", |trial| trial.offsets(|m, n| 1 - m..n - 1).opens()),
    mistake("starts-one-late", "starts one step after the key's first position at the top and left",
        "위쪽과 왼쪽의 첫 위치를 한 칸 빠뜨리는", |trial| trial.offsets(|m, n| 2 - m..n).opens()),
    mistake("needs-two-cells", "never tries the key with just one row or column over the lock",
        "한 줄만 겹치는 위치는 맞춰 보지 않는", |trial| trial.offsets(|m, n| 2 - m..n - 1).opens()),
    mistake("m-for-n-in-offsets", "uses M where N belongs, and so does not move the key far enough",
        "N 대신 M을 써서 열쇠를 끝까지 옮기지 못하는", |trial| { let span = M_FOR_N[trial.variant]; trial.offsets(span).opens() }).in_variants(M_FOR_N.len()),
    mistake("same-offset-twice", "mixes up two loop indices, and so moves the key only along the diagonal",
        "두 반복 변수를 혼동해 열쇠를 대각선으로만 옮기는", |trial| trial.opens_if(|fit| fit.row == fit.column && fit.is_exact())),
    mistake("bumps-must-land", "rejects a placement in which a key bump hangs outside the lock",
        "열쇠의 돌기가 자물쇠 밖으로 나가면 실패로 보는", |trial| trial.opens_if(|fit| fit.is_exact() && lands_whole(fit))),
    mistake("pins-first-bump", "pins only the key's first bump on the lock's first hole",
        "열쇠의 첫 돌기만 자물쇠의 첫 홈에 맞춰 보는", |trial| trial.opens_if(|fit| fit.is_exact() && first_bump_lands(fit))),
    mistake("flat-index-wraps", "uses flat indices, which wrap from one row into the next",
        "1차원 인덱스가 다음 행으로 넘어가는", |trial| trial.overhang(IntoNextRow).opens()),
    mistake("negative-index-wraps", "lets negative indices wrap to the opposite edge",
        "음수 인덱스가 반대쪽 끝으로 넘어가는", |trial| trial.overhang(NegativeWraps).opens()),
    mistake("wraps-around", "rolls the key, so that bumps that leave one edge come back at the other",
        "밖으로 나간 돌기가 반대쪽으로 다시 들어오는", |trial| trial.overhang(AllWraps).opens()),

    mistake("no-collision-check", "never checks for bumps that meet",
        "돌기끼리 부딪치는지 확인하지 않는", |trial| trial.opens_if(|fit| fit.fills_every_hole())),
    mistake("hole-rows-only", "looks for collisions only in lock rows that have a hole",
        "홈이 있는 행에서만 충돌을 확인하는", |trial| trial.opens_if(is_exact_in_hole_rows)),
    mistake("hole-box-only", "compares only the holes' bounding box",
        "홈을 둘러싼 직사각형 안만 비교하는", |trial| trial.opens_if(|fit| fit.is_exact_in(fit.hole_box().0, fit.hole_box().1))),
    mistake("crops-the-key", "shifts or crops the key, losing bumps that still lie over the lock",
        "열쇠를 밀거나 자르다가 자물쇠 위에 남은 돌기를 잃는", |trial| trial.opens_if(is_exact_once_cropped)),
    mistake("crops-some-sides", "shifts the key inside its own box, losing the bumps beyond the holes on some sides",
        "열쇠를 제 틀 안에서 밀다가 일부 방향에서 홈 너머의 돌기를 잃는", |trial| trial.opens_if(is_exact_with_sides_cropped)).in_variants(LOST_SIDES.len()),
    mistake("stops-at-collision", "stops the scan at a collision, or once the holes are filled, without rejecting the placement",
        "충돌하거나 홈을 다 채우면 확인을 멈추기만 하고 그 배치를 버리지 않는", |trial| trial.opens_if(scan::stops_at_collision)).in_variants(2 * scan::ORDERS),
    mistake("collision-leaves-row", "leaves only the inner loop at a collision, and so does not reject the placement",
        "충돌했을 때 안쪽 반복문만 빠져나와 그 배치를 버리지 못하는", |trial| trial.opens_if(scan::leaves_the_row)).in_variants(2 * scan::ORDERS),
    mistake("last-cell-decides", "overwrites its collision flag, so that only the last cell counts",
        "충돌 여부를 덮어써서 마지막 칸만 반영하는", |trial| trial.opens_if(scan::last_cell_decides)).in_variants(2),
    mistake("under-key-only", "checks only the cells under the key, and so misses holes elsewhere",
        "열쇠가 덮은 칸만 확인해서 다른 곳의 홈을 놓치는", |trial| trial.opens_if(|fit| fit.is_exact_in(fit.row..fit.row + fit.m, fit.column..fit.column + fit.m))),
    mistake("m-for-n-in-check", "uses M where N belongs, and so checks only part of the lock",
        "N 대신 M을 써서 자물쇠의 일부만 확인하는", |trial| trial.opens_if(|fit| fit.is_exact_in(0..fit.m, 0..fit.m))),
    mistake("skips-last-cells", "does not check the lock's last row and column",
        "자물쇠의 마지막 행과 열을 확인하지 않는", |trial| trial.opens_if(|fit| fit.is_exact_in(0..fit.n - 1, 0..fit.n - 1))),
    mistake("skips-first-cells", "does not check the lock's first row and column",
        "자물쇠의 첫 행과 열을 확인하지 않는", |trial| trial.opens_if(|fit| fit.is_exact_in(1..fit.n, 1..fit.n))),
    mistake("sums-the-cells", "only adds the cells up, so that a collision makes up for an empty hole",
        "칸의 합만 비교해서 충돌과 빈 홈이 상쇄되는", |trial| trial.opens_if(|fit| count(&fit.placed) == count(fit.holes))),
    mistake("one-hole-is-enough", "is satisfied once any hole is filled without a collision",
        "충돌 없이 홈을 하나만 채워도 열렸다고 보는", |trial| trial.opens_if(|fit| !fit.collides() && count(&fit.placed) > 0)),
    mistake("false-without-holes", "answers false for a lock without holes",
        "홈이 없는 자물쇠에 false를 답하는", |trial| trial.opens_if(|fit| count(fit.holes) > 0 && fit.is_exact())),
    mistake("always-true", "always answers true",
        "항상 true를 답하는", |_| true),
    mistake("always-false", "always answers false",
        "항상 false를 답하는", |_| false),
];

/// A board or a loop can be sized from M in several ways.
const M_FOR_N: [fn(isize, isize) -> trial::Span; 5] = [
    |m, _| 1 - m..m,
    |m, n| 1 - m..n.min(m + 1),
    |m, n| 1 - m..n.min(2 * m),
    |m, n| 1 - m..2 * m - n,
    |m, n| 1 - m..n.min(2 * m - n + 1),
];

fn half_turn_transposed(key: &Grid, variant: usize) -> Vec<Grid> {
    vec![
        key.clone(),
        key.turned(1),
        key.turned([1, 3][variant]).mirrored(),
        key.turned(3),
    ]
}

fn flipped(key: &Grid, variant: usize) -> Vec<Grid> {
    vec![key.clone(), key.turned([0, 2, 3][variant]).mirrored()]
}

/// The bits say which of the four sides are lost. Losing one gives the answers of `stops-at-collision`,
/// and losing all four those of `hole-box-only`.
const LOST_SIDES: [usize; 10] = [
    0b0011, 0b0101, 0b0110, 0b0111, 0b1001, 0b1010, 0b1011, 0b1100, 0b1101, 0b1110,
];

fn is_exact_with_sides_cropped(fit: &Fit) -> bool {
    let ((rows, columns), lost) = (fit.hole_box(), LOST_SIDES[fit.variant]);
    let kept = |span: trial::Span, lost: usize| {
        (if lost & 1 > 0 { span.start } else { 0 })..if lost & 2 > 0 { span.end } else { fit.n }
    };
    fit.is_exact_in(kept(rows, lost), kept(columns, lost >> 2))
}

fn turned_in_place(key: &Grid) -> Grid {
    let mut rows = key.to_rows();
    key.cells()
        .for_each(|(row, column)| rows[row][column] = rows[key.side() - 1 - column][row]);
    Grid::build(key.side(), |row, column| rows[row][column] == 1)
}

fn lands_whole(fit: &Fit) -> bool {
    count(&fit.placed) as usize == fit.key.side().pow(2) - fit.key.hole_count()
}

fn first_bump_lands(fit: &Fit) -> bool {
    let first = fit
        .key
        .cells()
        .find(|&(row, column)| fit.key.is_bump(row, column));
    first.is_none_or(|(row, column)| {
        [row as isize + fit.row, column as isize + fit.column]
            .iter()
            .all(|at| (0..fit.n).contains(at))
    })
}

fn is_exact_in_hole_rows(fit: &Fit) -> bool {
    fit.holes
        .iter()
        .zip(fit.placed)
        .all(|(&holes, placed)| holes == 0 || holes == placed)
}

/// Says whether it fits after losing rows on one side of the holes, and columns on one side.
fn is_exact_once_cropped(fit: &Fit) -> bool {
    let (rows, columns) = fit.hole_box();
    let sides = |span: &trial::Span| [0..span.end, span.start..fit.n];
    sides(&rows).into_iter().any(|rows| {
        sides(&columns)
            .into_iter()
            .any(|columns| fit.is_exact_in(rows.clone(), columns))
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::lock_and_key::puzzle::Reading;
    use crate::lock_and_key::solve::opens;

    #[test]
    fn the_publicly_seen_mistakes_fail_where_they_were_seen_to() {
        for (name, key, lock) in [
            ("hole-rows-only", "111/000/000", "101/111/101"),
            ("hole-box-only", "110/000/100", "101/111/101"),
            ("crops-the-key", "110/000/100", "101/111/101"),
            ("mirrors", "010/000/001", "011/110/111"),
            ("transposes", "100/010/000", "111/101/011"),
        ] {
            let puzzle = Puzzle::new(key.parse().unwrap(), lock.parse().unwrap());
            let mistake = MISTAKES
                .iter()
                .find(|mistake| mistake.name == name)
                .unwrap();
            assert_ne!(
                mistake.answer(0, &puzzle),
                opens(&puzzle, Reading::Open),
                "{name}"
            );
            assert_eq!(
                MistakeTrial::new(&puzzle, 0).opens(),
                opens(&puzzle, Reading::Open)
            );
        }
    }
}
