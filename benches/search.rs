//! The search on one thread, as ratios from one run: `cargo bench --bench search`.
//! With `LOCKJUDGE_SIMD=off` it measures the scalar twin.

#[path = "../tests/product/seeded_puzzles.rs"]
mod puzzles;

use std::hint::black_box;
use std::time::{Duration, Instant};

use lockjudge::{Builtin, Puzzle, Reading, Solver};
use puzzles::{flipped, grid, lock_for, planted, seeded};
use rand::RngExt;

/// Nanoseconds for each puzzle, over at least `least` of solving.
fn time(solver: Builtin, puzzles: &[Puzzle], least: Duration) -> f64 {
    let (start, mut solved) = (Instant::now(), 0);
    while solved == 0 || start.elapsed() < least {
        for puzzle in puzzles {
            black_box(solver.solve(black_box(puzzle), Reading::Open));
        }
        solved += puzzles.len();
    }
    start.elapsed().as_nanos() as f64 / solved as f64
}

fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}

/// Enough distinct puzzles that the processor cannot learn their branches.
fn against_padded_key() {
    let mut rng = seeded(60059);
    let mut puzzle = |index: usize| {
        let key = grid(rng.random_range(10..=20), |_, _| rng.random_bool(0.5));
        planted(&mut rng, key, 20, index % 2 == 1)
    };
    let puzzles: Vec<Puzzle> = (0..10_000).map(&mut puzzle).collect();
    let solvers = [
        Builtin::named("padded-key").expect("it is built in"),
        Builtin::default(),
    ];
    let rounds: Vec<[f64; 2]> = (0..5)
        .map(|_| solvers.map(|solver| time(solver, &puzzles, Duration::from_millis(200))))
        .collect();
    let [slow, fast] =
        [0, 1].map(|solver| median(rounds.iter().map(|round| round[solver]).collect()));
    println!(
        "planted and near-miss, N = 20, M = 10..20: padded-key {slow:.0} ns, bitboard {fast:.0} ns"
    );
    println!(
        "  bitboard is {:.0}x padded-key (target 300x, goal 1000x)\n",
        slow / fast
    );
}

type Pattern = fn(usize, usize) -> bool;

const PATTERNS: [(&str, Pattern); 7] = [
    ("solid", |_, _| true),
    ("checkerboard", |row, column| (row + column) % 2 == 0),
    ("stripes", |row, _| row % 2 == 0),
    ("lattice", |row, column| row % 3 == 0 && column % 3 == 0),
    ("thue-morse", |row, column| {
        (row ^ column).count_ones() % 2 == 0
    }),
    ("sturmian", |row, _| {
        (row as f64 * 0.618_033_988_7).fract() < 0.6
    }),
    ("noise", |row, column| {
        seeded((row * 1024 + column) as u64).random_bool(0.5)
    }),
];

/// Puzzles in which many placements match the pattern until one late cell.
fn hard_puzzles(pattern: Pattern, side: usize) -> [Puzzle; 4] {
    let (key, half) = (grid(side, pattern), side / 2);
    let corner = lock_for(&key, side, half as isize, half as isize);
    let small_lock = lock_for(&key, half, 0, 0);
    let flawed = grid(side, |row, column| {
        pattern(row, column) != (row % (half - 1) == half - 2 && column % (half - 1) == half - 2)
    });
    [
        Puzzle::new(key.clone(), flipped(&corner, (side - 2, side - 2))),
        Puzzle::new(flawed.clone(), corner),
        Puzzle::new(key, flipped(&small_lock, (half - 2, half - 2))),
        Puzzle::new(flawed, small_lock),
    ]
}

fn growth_with_the_side() {
    const SIDES: [(usize, usize); 4] = [(20, 200), (32, 320), (64, 640), (102, 1024)];
    println!("time at 10x the side, for each pattern's slowest puzzle (target at most 200x)");
    println!(
        "{:14}{}",
        "",
        SIDES
            .map(|(small, large)| format!("{:>24}", format!("{small} -> {large}")))
            .concat()
    );
    for (name, pattern) in PATTERNS {
        let slowest = |side| {
            let typical = |puzzle| {
                median(
                    (0..5)
                        .map(|_| {
                            time(
                                Builtin::default(),
                                &vec![Puzzle::clone(puzzle); 8],
                                Duration::from_millis(3),
                            )
                        })
                        .collect(),
                )
            };
            hard_puzzles(pattern, side)
                .iter()
                .map(typical)
                .fold(0.0, f64::max)
        };
        let cells = SIDES.map(|(small, large)| {
            let (small, large) = (slowest(small), slowest(large));
            format!(
                "{:>24}",
                format!("{:.0}x ({:.0} us)", large / small, large / 1e3)
            )
        });
        println!("{name:14}{}", cells.concat());
    }
}

fn main() {
    against_padded_key();
    growth_with_the_side();
}
