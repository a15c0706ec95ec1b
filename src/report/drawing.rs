//! Draws a key on a lock. Each kind of cell has its own ASCII mark, so colour is never needed.

use std::io::{self, Write};
use std::time::{Duration, Instant};

use anstyle::Style;
use serde::Serialize;

use super::columns::{self, Cell};
use super::json::{Placed, write_value};
use super::paint::{BAD, FAINT, GOOD, HEADING, PLAIN};
use super::{Locale, Look};
use crate::lock_and_key::puzzle::{Grid, Placement, Puzzle, Reading};
use crate::lock_and_key::solve::{self, Builtin, Solver, Watch};
use crate::support::text::counted;

/// Beyond this side a drawing is of no use on a screen, and the faults are listed instead.
pub(super) const LARGEST_DRAWN: usize = 64;

/// A puzzle's answer, with the placement that shows it best.
pub(crate) struct Explanation<'a> {
    puzzle: &'a Puzzle,
    opens: bool,
    placement: Placement,
    /// Whether the search for the nearest miss saw every placement.
    exhaustive: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Mark {
    Bump,
    Filled,
    Collision,
    Unfilled,
    BumpOutside,
    Flat,
    Nothing,
}

impl Mark {
    /// All that a legend explains.
    pub const ALL: [Self; 6] = [
        Self::Bump,
        Self::Flat,
        Self::Filled,
        Self::Collision,
        Self::Unfilled,
        Self::BumpOutside,
    ];

    pub fn glyph(self) -> &'static str {
        ["#", "@", "X", "O", "+", ".", " "][self as usize]
    }

    fn symbol(self, look: Look) -> String {
        let style: Style = match self {
            Self::Bump | Self::Nothing => PLAIN,
            Self::Filled => GOOD.bold(),
            Self::Collision | Self::Unfilled => BAD.bold(),
            Self::BumpOutside | Self::Flat => FAINT,
        };
        look.paint(style, self.glyph())
    }

    pub fn meaning(self, locale: Locale) -> Option<&'static str> {
        Some(match self {
            Self::Bump => locale.pick("bump", "돌기"),
            Self::Filled => locale.pick("hole filled by the key", "열쇠가 채운 홈"),
            Self::Collision => locale.pick("collision", "돌기끼리 충돌"),
            Self::Unfilled => locale.pick("unfilled hole", "채우지 못한 홈"),
            Self::BumpOutside => locale.pick("key bump outside the lock", "자물쇠 밖의 열쇠 돌기"),
            Self::Flat => locale.pick("no bump", "돌기 없음"),
            Self::Nothing => return None,
        })
    }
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
            &mut Watch::new(Instant::now(), Duration::from_secs(1)),
        )
    }

    fn mark(&self, row: isize, column: isize) -> Mark {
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
            (Some(true), Some(true)) => Mark::Collision,
            (Some(true), _) => Mark::Bump,
            (Some(false), Some(true)) => Mark::Filled,
            (Some(false), _) => Mark::Unfilled,
            (None, Some(true)) => Mark::BumpOutside,
            (None, Some(false)) => Mark::Flat,
            (None, None) => Mark::Nothing,
        }
    }

    fn cells_marked(&self, mark: Mark) -> Vec<(usize, usize)> {
        self.puzzle
            .lock()
            .cells()
            .filter(|&(row, column)| self.mark(row as isize, column as isize) == mark)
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

    pub(super) fn headline(&self, locale: Locale) -> String {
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

    /// The answer in words, then the drawing.
    pub fn write(&self, look: Look, out: &mut dyn Write) -> io::Result<()> {
        let locale = look.locale;
        writeln!(out, "{}", self.headline(locale))?;
        for (mark, noun, korean) in [
            (Mark::Collision, "collision", "충돌"),
            (Mark::Unfilled, "unfilled hole", "채우지 못한 홈"),
        ] {
            let cells = self.cells_marked(mark);
            let mut places: Vec<String> = cells
                .iter()
                .take(8)
                .map(|(row, column)| format!("({row}, {column})"))
                .collect();
            places.extend((cells.len() > 8).then(|| "...".to_owned()));
            if !cells.is_empty() {
                let count = locale.pick(
                    format!("{} at lock[row][column]", counted(cells.len(), noun)),
                    format!("{korean} {}개, lock[행][열]", cells.len()),
                );
                writeln!(out, "{count}: {}", places.join(" "))?;
            }
        }
        if self.puzzle.key().side().max(self.puzzle.lock().side()) > LARGEST_DRAWN {
            let note = locale.pick(
                format!("Sides above {LARGEST_DRAWN} are not drawn."),
                format!("한 변이 {LARGEST_DRAWN}보다 크면 그리지 않습니다."),
            );
            return writeln!(out, "{note}");
        }
        writeln!(out)?;
        self.draw(look, out)
    }

    pub(super) fn panels(&self, locale: Locale) -> Vec<Panel> {
        let (key, lock) = (self.puzzle.key(), self.puzzle.lock());
        let plain = |grid: &Grid| -> Vec<Vec<Mark>> {
            grid.to_rows()
                .iter()
                .map(|row| {
                    row.iter()
                        .map(|&cell| if cell == 1 { Mark::Bump } else { Mark::Flat })
                        .collect()
                })
                .collect()
        };
        let span =
            |offset: isize| offset.min(0)..(offset + key.side() as isize).max(lock.side() as isize);
        let together = span(self.placement.row()).map(|row| {
            span(self.placement.column())
                .map(|column| self.mark(row, column))
                .collect()
        });
        let mut panels = vec![(locale.pick("key", "열쇠"), plain(key))];
        if self.placement.turns() > 0 {
            panels.push((
                locale.pick("turned", "돌린 열쇠"),
                plain(&key.turned(self.placement.turns())),
            ));
        }
        panels.extend([
            (locale.pick("lock", "자물쇠"), plain(lock)),
            (locale.pick("key on lock", "겹친 모습"), together.collect()),
        ]);

        panels
            .into_iter()
            .map(|(title, rows)| Panel { title, rows })
            .collect()
    }

    fn draw(&self, look: Look, out: &mut dyn Write) -> io::Result<()> {
        let (locale, panels) = (look.locale, self.panels(look.locale));
        let used: Vec<Mark> = panels
            .iter()
            .flat_map(|panel| panel.rows.concat())
            .collect();
        let mut rest = &panels[..];
        while !rest.is_empty() {
            let mut width = 0;
            let fitting = rest.iter().take_while(|panel| {
                width += panel_width(panel);
                width <= look.width.unwrap_or(100) + PANEL_GAP
            });
            let row;
            (row, rest) = rest.split_at(fitting.count().max(1));
            write_panels(row, look, out)?;
        }
        let entry = |mark: Mark| {
            Some(vec![
                Cell::left(mark.glyph()),
                Cell::left(mark.meaning(locale)?),
            ])
        };
        columns::write_all(
            &Mark::ALL
                .into_iter()
                .filter(|mark| used.contains(mark))
                .filter_map(entry)
                .collect::<Vec<_>>(),
            look,
            out,
        )
    }

    pub fn write_json(&self, out: &mut dyn Write) -> io::Result<()> {
        #[derive(Serialize)]
        struct Miss {
            placement: Placed,
            collisions: Vec<(usize, usize)>,
            unfilled: Vec<(usize, usize)>,
            exhaustive: bool,
        }
        #[derive(Serialize)]
        struct Answer {
            answer: bool,
            contested: bool,
            placement: Option<Placed>,
            nearest_miss: Option<Miss>,
        }
        let nearest_miss = (!self.opens).then(|| Miss {
            placement: self.placement.into(),
            collisions: self.cells_marked(Mark::Collision),
            unfilled: self.cells_marked(Mark::Unfilled),
            exhaustive: self.exhaustive,
        });
        let placement = self.opens.then(|| self.placement.into());
        write_value(
            &Answer {
                answer: self.opens,
                contested: solve::is_contested(self.puzzle),
                placement,
                nearest_miss,
            },
            out,
        )
    }
}

/// A title over rows of marks.
pub(super) struct Panel {
    pub title: &'static str,
    pub rows: Vec<Vec<Mark>>,
}

const PANEL_GAP: usize = 4;

fn panel_width(Panel { title, rows }: &Panel) -> usize {
    (2 * rows[0].len() - 1).max(unicode_width::UnicodeWidthStr::width(*title)) + PANEL_GAP
}

fn write_panels(panels: &[Panel], look: Look, out: &mut dyn Write) -> io::Result<()> {
    let height = panels
        .iter()
        .map(|panel| panel.rows.len())
        .max()
        .unwrap_or(0);
    for line in 0..=height {
        let mut text = String::new();
        for panel @ Panel { title, rows } in panels {
            let (painted, width) = match line.checked_sub(1).map(|row| rows.get(row)) {
                None => (
                    look.paint(HEADING, title),
                    unicode_width::UnicodeWidthStr::width(*title),
                ),
                Some(Some(row)) => (
                    row.iter()
                        .map(|mark| mark.symbol(look))
                        .collect::<Vec<_>>()
                        .join(" "),
                    2 * row.len() - 1,
                ),
                Some(None) => (String::new(), 0),
            };
            text.extend([painted, " ".repeat(panel_width(panel) - width)]);
        }
        writeln!(out, "{}", text.trim_end())?;
    }
    writeln!(out)
}
