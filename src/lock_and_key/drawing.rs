//! Draws a key on a lock.

use std::time::Duration;

use serde_json::json;

use super::puzzle::{Grid, Placement, Puzzle, Reading};
use super::solve::{self, Builtin, Solver, Watch};
use crate::results::Witness;
use crate::results::picture::{Mark, Panel, Picture, Tone};
use crate::support::locale::{Locale, say};
use crate::support::stopwatch::Stopwatch;
use crate::support::text::counted;

/// Beyond this side a drawing is of no use on a screen, and the faults are listed instead.
const LARGEST_DRAWN: usize = 64;

/// A puzzle's answer, with the placement that shows it best.
pub(crate) struct Explanation<'a> {
    puzzle: &'a Puzzle,
    opens: bool,
    placement: Placement,
    /// Whether the search for the nearest miss saw every placement.
    exhaustive: bool,
}

/// The legend has an entry for each of these, in this order.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Symbol {
    Bump,
    Flat,
    Filled,
    Collision,
    Unfilled,
    BumpOutside,
}

fn legend(locale: Locale) -> Vec<Mark> {
    let mark = |glyph, tone, english, korean| Mark {
        glyph,
        tone,
        meaning: locale.pick(english, korean),
    };
    vec![
        mark("#", Tone::Plain, "bump", "돌기"),
        mark(".", Tone::Faint, "no bump", "돌기 없음"),
        mark("@", Tone::Good, "hole filled by the key", "열쇠가 채운 홈"),
        mark("X", Tone::Bad, "collision", "돌기끼리 충돌"),
        mark("O", Tone::Bad, "unfilled hole", "채우지 못한 홈"),
        mark(
            "+",
            Tone::Faint,
            "key bump outside the lock",
            "자물쇠 밖의 열쇠 돌기",
        ),
    ]
}

impl<'a> Explanation<'a> {
    /// `watch` bounds the search for the nearest miss.
    pub fn new(puzzle: &'a Puzzle, found: Option<Placement>, watch: &mut Watch) -> Self {
        let (placement, exhaustive) = found.map_or_else(
            || solve::nearest_miss(puzzle, watch),
            |placement| (placement, true),
        );
        Self {
            puzzle,
            opens: found.is_some(),
            placement,
            exhaustive,
        }
    }

    /// For a puzzle whose answer is known. The search for a nearest miss gets a second.
    pub(super) fn of(puzzle: &'a Puzzle, opens: bool) -> Self {
        let found =
            Builtin::default().solve(puzzle, if opens { Reading::Open } else { Reading::Touch });
        Self::new(
            puzzle,
            found,
            &mut Watch::new(Stopwatch::start(), Duration::from_secs(1)),
        )
    }

    fn mark(&self, row: isize, column: isize) -> Option<Symbol> {
        let inside = |grid: &Grid, row: isize, column: isize| {
            let range = 0..grid.side() as isize;
            (range.contains(&row) && range.contains(&column))
                .then_some((row as usize, column as usize))
        };
        let (key, lock) = (self.puzzle.key(), self.puzzle.lock());
        let key_cell = inside(
            key,
            row - self.placement.row(),
            column - self.placement.column(),
        );
        let key_bump =
            key_cell.map(|(row, column)| key.is_bump_turned(self.placement.turns(), row, column));
        match (
            inside(lock, row, column).map(|(row, column)| lock.is_bump(row, column)),
            key_bump,
        ) {
            (Some(true), Some(true)) => Some(Symbol::Collision),
            (Some(true), _) => Some(Symbol::Bump),
            (Some(false), Some(true)) => Some(Symbol::Filled),
            (Some(false), _) => Some(Symbol::Unfilled),
            (None, Some(true)) => Some(Symbol::BumpOutside),
            (None, Some(false)) => Some(Symbol::Flat),
            (None, None) => None,
        }
    }

    fn cells_marked(&self, cell: Symbol) -> Vec<(usize, usize)> {
        self.puzzle
            .lock()
            .cells()
            .filter(|&(row, column)| self.mark(row as isize, column as isize) == Some(cell))
            .collect()
    }

    fn movement(&self, locale: Locale) -> String {
        let (degrees, down, right) = (
            90 * u32::from(self.placement.turns()),
            self.placement.row(),
            self.placement.column(),
        );
        let vertical = if down < 0 {
            locale.pick("up", "위로")
        } else {
            locale.pick("down", "아래로")
        };
        let horizontal = if right < 0 {
            locale.pick("left", "왼쪽으로")
        } else {
            locale.pick("right", "오른쪽으로")
        };
        let turn = locale.pick(
            format!("turned {degrees}° clockwise"),
            format!("시계 방향으로 {degrees}° 회전"),
        );
        let moves = [(down.abs(), vertical), (right.abs(), horizontal)]
            .into_iter()
            .filter(|&(cells, _)| cells > 0);
        let moves = moves.map(|(cells, way)| {
            locale.pick(
                format!("moved {cells} {way}"),
                format!("{way} {cells}칸 이동"),
            )
        });
        let steps: Vec<String> = (degrees > 0)
            .then_some(turn)
            .into_iter()
            .chain(moves)
            .collect();
        if steps.is_empty() {
            return locale
                .pick(
                    "the key as it is, on the top-left corner",
                    "열쇠를 그대로 왼쪽 위에 맞춤",
                )
                .to_owned();
        }
        format!("{} {}", locale.pick("the key", "열쇠를"), steps.join(", "))
    }

    fn headline(&self, locale: Locale) -> String {
        let lead = match (self.opens, self.exhaustive) {
            (true, _) => locale.pick("The lock opens", "자물쇠가 열립니다"),
            (false, true) => locale.pick(
                "The lock stays shut. The nearest miss",
                "자물쇠가 열리지 않습니다. 가장 가까운 배치",
            ),
            (false, false) => locale.pick(
                "The lock stays shut. The nearest miss found in the time",
                "자물쇠가 열리지 않습니다. 제한 시간 안에 찾은 가장 가까운 배치",
            ),
        };
        format!("{lead}: {}.", self.movement(locale))
    }

    /// Lists the first few cells of a kind, if there are any.
    fn remark(&self, cell: Symbol, [noun, korean]: [&str; 2], locale: Locale) -> Option<String> {
        let cells = self.cells_marked(cell);
        let places: String = cells
            .iter()
            .take(8)
            .map(|place| format!(" {place:?}"))
            .collect();
        let (count, more) = (cells.len(), if cells.len() > 8 { " ..." } else { "" });
        let many = counted(count, noun);
        (count > 0).then(|| {
            say!(
                locale,
                "{many} at lock[row][column]:{places}{more}",
                "{korean} {count}개, lock[행][열]:{places}{more}"
            )
        })
    }

    pub fn picture(&self, locale: Locale) -> Picture {
        let is_drawn = self.puzzle.key().side().max(self.puzzle.lock().side()) <= LARGEST_DRAWN;
        let remarks = [
            self.remark(Symbol::Collision, ["collision", "충돌"], locale),
            self.remark(
                Symbol::Unfilled,
                ["unfilled hole", "채우지 못한 홈"],
                locale,
            ),
            (!is_drawn).then(|| {
                say!(
                    locale,
                    "Sides above {LARGEST_DRAWN} are not drawn.",
                    "한 변이 {LARGEST_DRAWN}보다 크면 그리지 않습니다."
                )
            }),
        ];
        Picture {
            headline: self.headline(locale),
            remarks: remarks.into_iter().flatten().collect(),
            panels: if is_drawn {
                self.panels(locale)
            } else {
                Vec::new()
            },
            legend: legend(locale),
        }
    }

    fn panels(&self, locale: Locale) -> Vec<Panel> {
        let (key, lock, turns) = (
            self.puzzle.key(),
            self.puzzle.lock(),
            self.placement.turns(),
        );
        let alone = |title, grid: &Grid| {
            let cell = |bit: &u8| {
                Some(if *bit == 1 {
                    Symbol::Bump
                } else {
                    Symbol::Flat
                } as usize)
            };
            let rows = grid
                .to_rows()
                .iter()
                .map(|row| row.iter().map(cell).collect())
                .collect();
            Panel { title, rows }
        };
        let span =
            |offset: isize| offset.min(0)..(offset + key.side() as isize).max(lock.side() as isize);
        let row = |row| {
            let cell = |column| self.mark(row, column).map(|cell| cell as usize);
            span(self.placement.column()).map(cell).collect()
        };
        let mut panels = vec![alone(locale.pick("key", "열쇠"), key)];
        if turns > 0 {
            panels.push(alone(
                locale.pick("turned", "돌린 열쇠"),
                &key.turned(turns),
            ));
        }
        panels.push(alone(locale.pick("lock", "자물쇠"), lock));
        panels.push(Panel {
            title: locale.pick("key on lock", "겹친 모습"),
            rows: span(self.placement.row()).map(row).collect(),
        });
        panels
    }

    /// Returns what `solve --format json` prints.
    pub fn to_json(&self) -> serde_json::Value {
        let placement = Witness::from(self.placement);
        let nearest_miss = json!({
            "placement": placement,
            "collisions": self.cells_marked(Symbol::Collision),
            "unfilled": self.cells_marked(Symbol::Unfilled),
            "exhaustive": self.exhaustive,
        });
        json!({
            "answer": self.opens,
            "contested": solve::is_contested(self.puzzle),
            "placement": self.opens.then_some(placement),
            "nearest_miss": (!self.opens).then_some(nearest_miss),
        })
    }
}
