//! `lockjudge gen`.

use std::io::{self, IsTerminal, Write};
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};
use std::sync::Once;
use std::sync::atomic::AtomicU64;

use clap::Args;

use super::exit::{CommandError, ExitStatus};
use super::judging::Judging;
use super::options::{Common, ProblemOption, one_of};
use super::{console, progress, signals};
use crate::case_file::write::{CaseFormat, Series, Stop, for_each, write};
use crate::function::{Definition, EFFICIENCY, FunctionSeries, LARGEST_SIZE, Part, family_column};
use crate::judge::Rules;
use crate::language::Halt;
use crate::lock_and_key::generate::{FAMILIES, Family, GenerateError, PuzzleSeries};
use crate::lock_and_key::puzzle::{CONTEST_SIDES, MAX_SIDE};
use crate::pipeline::{PipelineError, define, with_programs};
use crate::report::wording::CommandMessage;
use crate::support::files;
use crate::support::locale::{Locale, Worded, say};

const USUAL_COUNT: u64 = 100;
/// Each efficiency case is large, and may cost a whole time limit for each student.
const EFFICIENCY_COUNT: u64 = 5;

#[derive(Clone, Copy)]
enum FamilyChoice {
    Puzzle(&'static Family),
    Efficiency,
}

/// Write cases
#[derive(Args)]
#[command(after_help = "\
Examples:
  lockjudge gen --seed 7 --count 1000 -o cases.csv
  lockjudge gen --family mirror-only,collision-far --size 3..6 -o tests/
  lockjudge gen -p week5 --family efficiency -o week5/cases/efficiency.jsonl")]
pub(super) struct Arguments {
    /// The same seed gives the same bytes
    #[arg(long, default_value = "0")]
    seed: u64,
    /// How many cases to write [default: 100, or 5 of the family efficiency]
    #[arg(long, value_parser = clap::value_parser!(u64).range(1..=1 << 40))]
    count: Option<u64>,
    /// The sides, both ends included; the key is never larger than the lock [default: 3..20]. With -p, the sizes, from 1 for tiny to 100 for the largest [default: 1..100]
    #[arg(long, value_name = "MIN..MAX", value_parser = sides)]
    size: Option<RangeInclusive<usize>>,
    /// Take these families by turns; may be repeated [default: all but contested]. With -p there is only efficiency, which has the largest size
    #[arg(long, value_delimiter = ',', value_parser = one_of(families()))]
    family: Vec<FamilyChoice>,
    /// Write the standard suite instead
    #[arg(long, conflicts_with_all = ["seed", "count", "size", "family", "problem"])]
    standard: bool,
    /// A .csv, .tsv, .json or .jsonl file, or a folder for .in and .out files [default: CSV on standard output]
    #[arg(short, long, value_name = "PATH")]
    output: Option<PathBuf>,
    /// Overwrite what is there
    #[arg(long)]
    force: bool,
    #[command(flatten)]
    problem: ProblemOption,
    #[command(flatten)]
    judging: Judging,
}

fn families() -> impl Iterator<Item = (&'static str, FamilyChoice)> {
    let puzzles = FAMILIES
        .iter()
        .map(|it| (it.name, FamilyChoice::Puzzle(it)));
    puzzles.chain([(EFFICIENCY, FamilyChoice::Efficiency)])
}

fn sides(text: &str) -> Result<RangeInclusive<usize>, String> {
    let (least, most) = text
        .split_once("..=")
        .or(text.split_once(".."))
        .unwrap_or((text, text));
    let side = |text: &str| {
        text.trim()
            .parse()
            .ok()
            .filter(|side| (1..=MAX_SIDE).contains(side))
    };
    let range = side(least)
        .zip(side(most))
        .map(|(least, most)| least..=most);
    let range = range
        .ok_or_else(|| format!("expected a side or a range such as 3..20, within 1..{MAX_SIDE}"))?;
    if range.is_empty() {
        Err("the range is empty".to_owned())
    } else {
        Ok(range)
    }
}

pub(super) fn run(arguments: Arguments, common: &Common) -> Result<ExitStatus, CommandError> {
    let locale = common.locale();
    let output = arguments
        .output
        .as_deref()
        .filter(|path| *path != Path::new("-"));
    if let Some(path) = output
        && is_taken(path)
        && !arguments.force
    {
        let path = path.display();
        return Err(CommandError::bad_input(say!(
            locale,
            "{path} already exists; pass --force to overwrite it",
            "{path}이(가) 이미 있습니다; 덮어쓰려면 --force를 쓰세요"
        )));
    }
    signals::stop_gently();
    match define(arguments.problem.path()?.as_deref())? {
        Some(definition) => write_function_cases(definition, &arguments, output, common),
        None => write_puzzles(&arguments, output, locale),
    }?;
    Ok(ExitStatus::Passed)
}

fn write_function_cases(
    definition: Definition,
    arguments: &Arguments,
    output: Option<&Path>,
    common: &Common,
) -> Result<(), CommandError> {
    let locale = common.locale();
    if let Some(lack) = definition.lack_for_inputs() {
        return Err(PipelineError::Lacks(definition.file, lack).into());
    }
    let part = chosen_part(&arguments.family, &definition)?;
    let (count, least_size) = match part {
        Part::Accuracy => (USUAL_COUNT, 1),
        Part::Efficiency => (EFFICIENCY_COUNT, LARGEST_SIZE),
    };
    let sizes = arguments.size.clone().unwrap_or(least_size..=LARGEST_SIZE);
    if *sizes.end() > LARGEST_SIZE {
        return Err(CommandError::bad_input(say!(
            locale,
            "with -p, --size runs from 1 to {LARGEST_SIZE}",
            "-p를 쓸 때 --size는 1 이상 {LARGEST_SIZE} 이하입니다"
        )));
    }
    if definition.lack_for_answers().is_some() {
        console::warning(locale.pick(
            "the problem has no `reference`, so the cases have no answers",
            "문제에 `reference`가 없어서 테스트에 답이 없습니다",
        ));
    }
    let series = FunctionSeries {
        problem: &with_programs(
            definition,
            Rules::default(),
            &arguments.judging.workshop(),
            common,
        )?,
        seed: arguments.seed,
        count: arguments.count.unwrap_or(count),
        sizes,
        part,
        warn: &|rejections| {
            progress::clear();
            console::warning(&rejections.words(locale));
        },
        warned: Once::new(),
    };
    write_file(&series, output, CommandError::halted, locale)
}

fn chosen_part(families: &[FamilyChoice], definition: &Definition) -> Result<Part, CommandError> {
    if families.is_empty() {
        return Ok(Part::Accuracy);
    }
    if families
        .iter()
        .any(|it| matches!(it, FamilyChoice::Puzzle(_)))
    {
        return Err(CommandError::bad_input(CommandMessage::FamilyOfPuzzles));
    }
    if family_column(&definition.signature).is_none() {
        return Err(CommandError::bad_input(CommandMessage::FamilyIsParameter));
    }
    Ok(Part::Efficiency)
}

fn puzzle_families(families: &[FamilyChoice]) -> Result<Vec<&'static Family>, CommandError> {
    let puzzle = |choice: &FamilyChoice| match *choice {
        FamilyChoice::Puzzle(family) => Ok(family),
        FamilyChoice::Efficiency => Err(CommandError::bad_input(
            CommandMessage::EfficiencyNeedsProblem,
        )),
    };
    families.iter().map(puzzle).collect()
}

fn write_puzzles(
    arguments: &Arguments,
    output: Option<&Path>,
    locale: Locale,
) -> Result<(), CommandError> {
    let failed = |error: GenerateError| match error {
        GenerateError::Impossible(..) => CommandError::bad_input(error.words(locale)),
        GenerateError::Disagreement(_) => CommandError::judge_failed(error.words(locale)),
    };
    let series = if arguments.standard {
        PuzzleSeries::standard()
    } else {
        let sides = arguments.size.clone().unwrap_or(CONTEST_SIDES);
        let count = arguments.count.unwrap_or(USUAL_COUNT);
        PuzzleSeries::seeded(
            arguments.seed,
            count,
            sides,
            &puzzle_families(&arguments.family)?,
        )
    };
    let series = series.map_err(failed)?;
    let Some(folder) = output.filter(|path| is_folder(path)) else {
        return write_file(&series, output, failed, locale);
    };
    if is_taken(folder) && !arguments.standard {
        let folder = folder.display();
        console::warning(&say!(
            locale,
            "files of other names in {folder} stay where they are",
            "{folder}에 있는 다른 이름의 파일은 그대로 둡니다"
        ));
    }
    let mut failure = None;
    let written = files::fill_folder(folder, |draft| {
        let store = |files: Vec<(String, String)>| {
            files
                .into_iter()
                .try_for_each(|(name, text)| std::fs::write(draft.join(name), text))
        };
        let stored = progress::with_bar(series.count() as usize, |finished| {
            for_each(&series, finished, |number| series.files(number), store)
        });
        stored.map_err(|stop| set_aside(stop, failed, &mut failure))
    });
    failure.map_or_else(|| Ok(written?), Err)
}

/// Without a path, the cases go to standard output as CSV.
fn write_file<S: Series>(
    series: &S,
    output: Option<&Path>,
    failed: impl Fn(S::Error) -> CommandError,
    locale: Locale,
) -> Result<(), CommandError> {
    let mut failure = None;
    let mut write_as = |format, out: &mut dyn Write| {
        // Cases that scroll past are their own progress, and a bar would be drawn among them.
        let written = if output.is_none() && io::stdout().is_terminal() {
            write(series, format, &AtomicU64::new(0), out)
        } else {
            progress::with_bar(series.count() as usize, |finished| {
                write(series, format, finished, out)
            })
        };
        written.map_err(|stop| set_aside(stop, &failed, &mut failure))
    };
    let written = match output.map(|path| (path, CaseFormat::of(path))) {
        None => console::print(|out| write_as(CaseFormat::Csv, out)),
        Some((path, Some(format))) => files::creating(path.parent().unwrap_or(path), || {
            files::write_atomically(path, |out| write_as(format, out))
        })
        .map_err(Into::into),
        Some((path, None)) => {
            let path = path.display();
            Err(CommandError::bad_input(say!(
                locale,
                "{path}: use .csv, .tsv, .json or .jsonl; Lock and Key also takes a folder, whose name ends with /",
                "{path}: .csv, .tsv, .json, .jsonl 중 하나를 쓰세요; 자물쇠와 열쇠는 /로 끝나는 폴더 이름도 됩니다"
            )))
        }
    };
    failure.map_or(written, Err)
}

/// A writer can only fail with an I/O error, so any other cause is left in `failure`.
fn set_aside<Error>(
    stop: Stop<Error>,
    failed: impl Fn(Error) -> CommandError,
    failure: &mut Option<CommandError>,
) -> io::Error {
    *failure = Some(match stop {
        Stop::Io(error) => return error,
        Stop::Case(error) => failed(error),
        Stop::Interrupted => CommandError::halted(Halt::Interrupted),
    });
    io::ErrorKind::Other.into()
}

fn is_folder(path: &Path) -> bool {
    path.extension().is_none()
        || path.is_dir()
        || path.to_string_lossy().ends_with(std::path::is_separator)
}

fn is_taken(path: &Path) -> bool {
    match path.read_dir() {
        Ok(mut entries) => entries.next().is_some(),
        Err(_) => path.symlink_metadata().is_ok(),
    }
}
