//! Inline SVG plots: scores, times, and time against N.

use std::collections::BTreeMap;

use maud::{Markup, html};

use crate::judge::timing::by_size;
use crate::results::{Run, Scorecard};
use crate::support::locale::{Locale, say};
use crate::support::text::printable;

const LEFT: f64 = 52.0;
const WIDTH: f64 = 290.0;
const TOP: f64 = 12.0;
const HEIGHT: f64 = 170.0;
/// Lines differ in their markers, not only in colour.
const MARKERS: [&str; 8] = ["●", "■", "▲", "◆", "○", "□", "△", "◇"];

/// Each tick is a share of its axis, and a label.
type Ticks = Vec<(f64, String)>;

fn x(share: f64) -> String {
    format!("{:.1}", LEFT + WIDTH * share)
}

fn y(share: f64) -> String {
    format!("{:.1}", TOP + HEIGHT * (1.0 - share))
}

fn frame(title: &str, across: Ticks, up: Ticks, marks: Markup, legend: Markup) -> Markup {
    html! {
        figure {
            figcaption { (title) }
            svg role="img" aria-label=(title) viewBox="0 0 365 204" {
                @for (share, label) in up {
                    line.rule x1=(x(0.0)) x2=(x(1.0)) y1=(y(share)) y2=(y(share)) {}
                    text.faint x=(x(-0.03)) y=(y(share - 0.02)) text-anchor="end" { (label) }
                }
                @for (share, label) in across { text.faint x=(x(share)) y=(y(-0.1)) text-anchor="middle" { (label) } }
                (marks)
            }
            (legend)
        }
    }
}

fn histogram(title: &str, counts: &[usize], across: Ticks) -> Markup {
    let most = counts.iter().copied().max().unwrap_or(0).max(1);
    let (width, share) = (1.0 / counts.len() as f64, |count: usize| {
        count as f64 / most as f64
    });
    let bars = html! {
        @for (bin, &count) in counts.iter().enumerate() {
            rect.bar x=(x(bin as f64 * width)) y=(y(share(count))) width=(format!("{:.1}", WIDTH * width * 0.9)) height=(format!("{:.1}", HEIGHT * share(count))) { title { (count) } }
        }
    };
    frame(
        title,
        across,
        [0, most / 2, most]
            .map(|count| (share(count), count.to_string()))
            .into(),
        bars,
        html! {},
    )
}

pub(super) fn scores(run: &Run, locale: Locale) -> Markup {
    // Full marks get a bar of their own.
    let mut counts = [0; 11];
    run.scorecards
        .iter()
        .filter_map(Scorecard::score)
        .for_each(|score| counts[((score / 10.0) as usize).min(10)] += 1);
    histogram(
        locale.pick("Contestants by score", "점수 분포"),
        &counts,
        (0..=10)
            .step_by(2)
            .map(|bin| ((f64::from(bin) + 0.45) / 11.0, (10 * bin).to_string()))
            .collect(),
    )
}

/// Whole powers of ten, in milliseconds, around some times.
struct Decades(i32, i32);

impl Decades {
    fn around(times: impl Iterator<Item = f64> + Clone) -> Self {
        let logs = times.map(f64::log10);
        let first = logs.clone().reduce(f64::min).unwrap_or(0.0).floor() as i32;
        Self(
            first,
            (logs.reduce(f64::max).unwrap_or(0.0).ceil() as i32).max(first + 1),
        )
    }

    fn share(&self, time: f64) -> f64 {
        (time.log10() - f64::from(self.0)) / f64::from(self.1 - self.0)
    }

    fn ticks(&self) -> Ticks {
        let label = |power: i32| {
            let unit = ((power + 6) / 3).clamp(0, 3);
            format!(
                "{}{}",
                10f64.powi(power + 6 - 3 * unit),
                ["ns", "µs", "ms", "s"][unit as usize]
            )
        };
        (self.0..=self.1)
            .map(|power| (self.share(10f64.powi(power)), label(power)))
            .collect()
    }
}

pub(super) fn times(run: &Run, locale: Locale) -> Markup {
    let times: Vec<f64> = run
        .scorecards
        .iter()
        .flat_map(Scorecard::results)
        .filter_map(|(_, result)| result.time_ms())
        .filter(|&time| time > 0.0)
        .collect();
    let decades = Decades::around(times.iter().copied());
    let mut counts = [0; 24];
    times
        .iter()
        .for_each(|&time| counts[((24.0 * decades.share(time)) as usize).min(23)] += 1);
    histogram(
        locale.pick("Calls by time (log scale)", "실행 시간 분포 (로그 눈금)"),
        &counts,
        decades.ticks(),
    )
}

/// Sizes that span several powers of ten get a log scale, or the small ones would all lie on the edge.
struct SizeAxis {
    least: usize,
    most: usize,
}

impl SizeAxis {
    fn is_logarithmic(&self) -> bool {
        self.most / self.least.max(1) >= 100
    }

    fn share(&self, size: usize) -> f64 {
        let scaled = |size: usize| match self.is_logarithmic() {
            true => (size.max(1) as f64).log10(),
            false => size as f64,
        };
        (scaled(size) - scaled(self.least)) / (scaled(self.most) - scaled(self.least)).max(1.0)
    }

    /// There are no more ticks than the longest label leaves room for.
    fn ticks(&self) -> Ticks {
        const DIGIT_WIDTH: f64 = 7.0;
        let label = |size: usize| match size.checked_ilog10() {
            Some(power @ 4..) if size == 10usize.pow(power) => format!("1e{power}"),
            _ => size.to_string(),
        };
        let room =
            |digits: usize| ((WIDTH / (DIGIT_WIDTH * (digits + 2) as f64)) as usize).clamp(1, 9);
        let sizes: Vec<usize> = if self.is_logarithmic() {
            let powers = self.least.max(1).ilog10()..=self.most.ilog10();
            let step = powers.clone().count() / room(4) + 1;
            let sizes = powers.step_by(step).map(|power| 10usize.pow(power));
            sizes.filter(|&size| size >= self.least).collect()
        } else {
            let step = (self.most - self.least) / room(self.most.to_string().len()) + 1;
            (self.least..=self.most).step_by(step).collect()
        };
        sizes
            .into_iter()
            .map(|size| (self.share(size), label(size)))
            .collect()
    }
}

/// A line for each contestant, or for each language where there are too many to tell apart.
pub(super) fn growth(run: &Run, size: &str, locale: Locale) -> Markup {
    let mut groups: BTreeMap<&str, Vec<&Scorecard>> = BTreeMap::new();
    for card in &run.scorecards {
        groups
            .entry(if run.scorecards.len() > MARKERS.len() {
                &card.entrant.language
            } else {
                &card.name
            })
            .or_default()
            .push(card);
    }
    let lines: Vec<_> = groups
        .into_iter()
        .map(|(name, cards)| (name, by_size(run, cards)))
        .filter(|(_, points)| !points.is_empty())
        .zip(MARKERS)
        .collect();
    let points = || lines.iter().flat_map(|((_, points), _)| points);
    let decades = Decades::around(points().map(|point| point.1));
    let (least, most) = (
        points().map(|point| point.0).min().unwrap_or(0),
        points().map(|point| point.0).max().unwrap_or(0),
    );
    let sizes = SizeAxis { least, most };
    let share = |size: usize| sizes.share(size);
    let marks = html! {
        @for (index, ((_, points), marker)) in lines.iter().enumerate() {
            g class={ "series s" (index) } {
                polyline points=(points.iter().map(|&(size, time)| format!("{},{} ", x(share(size)), y(decades.share(time)))).collect::<String>()) {}
                @for &(size, time) in points { text x=(x(share(size))) y=(y(decades.share(time))) { (marker) } }
            }
        }
    };
    let legend = html! { p.legend { @for (index, ((name, _), marker)) in lines.iter().enumerate() { span { b class={ "s" (index) } { (marker) } (printable(name)) } } } };
    let across = sizes.ticks();
    frame(
        &say!(
            locale,
            "Median time against {size} (log scale)",
            "{size}에 따른 시간 중앙값 (로그 눈금)"
        ),
        across,
        decades.ticks(),
        marks,
        legend,
    )
}
