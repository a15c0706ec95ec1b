//! `lockjudge solve`.

use std::path::Path;

use clap::Args;

use super::console;
use super::exit::{CommandError, ExitStatus};
use super::options::{Common, RuleOptions, TableOrJson, one_of};
use crate::lock_and_key::drawing::Explanation;
use crate::lock_and_key::puzzle::{Grid, GridError, Holeless, Puzzle};
use crate::lock_and_key::solve::{Builtin, Solver, Watch, is_contested};
use crate::pipeline::Observer;
use crate::report::wording::CommandMessage;
use crate::report::{json, picture};

use crate::support::encoding::read_text;
use crate::support::heap;
use crate::support::locale::{Message, Worded};
use crate::support::stopwatch::Stopwatch;

/// Answer one puzzle, and draw the placement or the nearest miss
#[derive(Args)]
#[command(after_help = "\
Examples:
  lockjudge solve 000/100/011 111/110/101
  lockjudge solve '[[0,0,0],[1,0,0],[0,1,1]]' lock.txt")]
pub(super) struct Arguments {
    /// The key: a grid, or a file that holds one
    key: String,
    /// The lock: a grid, or a file that holds one
    lock: String,
    /// The solver to use
    #[arg(short, long, value_name = "NAME", default_value = "bitboard",
          value_parser = one_of(Builtin::all().iter().map(|solver| (solver.name(), *solver))))]
    solver: Builtin,
    #[command(flatten)]
    format: TableOrJson,
    #[command(flatten)]
    limits: RuleOptions,
}

fn grid(label: &str, argument: &str) -> Result<Grid, CommandError> {
    let path = Path::new(argument);
    let looks_like_a_path = path
        .extension()
        .is_some_and(|extension| extension.to_string_lossy().starts_with(char::is_alphabetic));
    let at = |place: &str, error: &dyn Worded| CommandError::bad_input(Message::at(place, error));
    argument.parse().or_else(|error: GridError| {
        if !path.exists() && !looks_like_a_path {
            return Err(at(label, &error));
        }
        let text = read_text(path).map_err(|error| at(argument, &error))?;
        text.parse().map_err(|error: GridError| {
            at(
                &format!("{argument}:{}: {label}", error.lines_in + 1),
                &error,
            )
        })
    })
}

pub(super) fn run(arguments: Arguments, common: &Common) -> Result<ExitStatus, CommandError> {
    let puzzle = Puzzle::new(grid("key", &arguments.key)?, grid("lock", &arguments.lock)?);
    let Arguments { solver, limits, .. } = &arguments;
    if !puzzle.is_within_contest() {
        common.warning(CommandMessage::OutsideContest);
    }
    let reading = limits.holeless.reading();
    let allowed = limits.choice(Default::default()).rules(None).limits;
    let mut watch = Watch::new(Stopwatch::start(), allowed.cpu);
    let ((found, others_heap), own_heap) =
        heap::peak_of(|| solver.search_fanned_out(&puzzle, reading, &watch));
    let failed = |message| CommandError::new(ExitStatus::Failed, message);
    let solver = solver.name();
    if own_heap + others_heap > allowed.memory_bytes {
        return Err(failed(CommandMessage::OutOfMemory { solver }));
    }
    let found = found.map_err(|_| failed(CommandMessage::OutOfTime { solver }))?;
    if found.is_some_and(|placement| !puzzle.is_opened_by(placement, reading)) {
        return Err(CommandError::judge_failed(CommandMessage::FalsePlacement {
            solver,
        }));
    }
    let locale = common.locale();
    console::print(|out| {
        if arguments.format.json {
            return json::write_value(&Explanation::new(&puzzle, found, &mut watch).to_json(), out);
        }
        writeln!(out, "{}", found.is_some())?;
        if common.quiet {
            return Ok(());
        }
        out.flush()?;
        if limits.holeless == Holeless::Unscored && is_contested(&puzzle) {
            let note = locale.pick(
                "Contested: the lock has no hole, and the answer is false if the key must touch it (--holeless touch).",
                "해석이 갈리는 입력입니다. 홈이 없는 자물쇠라서, 열쇠가 자물쇠에 닿아야 한다면 답은 false입니다 (--holeless touch).",
            );
            writeln!(out, "{note}")?;
        }
        let drawn = Explanation::new(&puzzle, found, &mut watch).picture(locale);
        picture::write(&drawn, console::look(common), out)
    })?;
    Ok(ExitStatus::Passed)
}
