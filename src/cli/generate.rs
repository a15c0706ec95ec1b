//! `lockjudge gen`.

use std::io::{self, Write};
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use clap::Args;
use rayon::prelude::*;

use super::exit::{CommandError, ExitStatus};
use super::generate_function;
use super::judging::Judging;
use super::options::{Common, one_of};
use super::problem::ProblemOption;
use super::{console, files};
use crate::lock_and_key::generate::write::{
    input_file, json_object, manifest_header, manifest_row,
};
use crate::lock_and_key::generate::{
    FAMILIES, Family, GenerateError, standard_cases, usual_families,
};
use crate::lock_and_key::puzzle::{CONTEST_SIDES, Case, MAX_SIDE};

/// Write cases
#[derive(Args)]
#[command(after_help = "\
Examples:
  lockjudge gen --seed 7 --count 1000 -o cases.csv
  lockjudge gen --family mirror-only,collision-far --size 3..6 -o tests/")]
pub(super) struct Arguments {
    /// The same seed gives the same bytes
    #[arg(long, default_value = "0")]
    seed: u64,
    /// How many cases to write
    #[arg(long, default_value = "100", value_parser = clap::value_parser!(u64).range(1..=1 << 40))]
    count: u64,
    /// The sides, both ends included; the key is never larger than the lock [default: 3..20]. With -p, the sizes, from 1 for tiny to 100 for the largest [default: 1..100]
    #[arg(long, value_name = "MIN..MAX", value_parser = sides)]
    size: Option<RangeInclusive<usize>>,
    /// Take these families by turns; may be repeated [default: all but contested]
    #[arg(long, conflicts_with = "problem", value_delimiter = ',', value_parser = one_of(FAMILIES.iter().map(|family| (family.name, family))))]
    family: Vec<&'static Family>,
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

type Cases<'a> = Box<dyn Iterator<Item = Result<Case, GenerateError>> + 'a>;

impl From<GenerateError> for CommandError {
    fn from(error: GenerateError) -> Self {
        match error {
            GenerateError::Impossible(..) => Self::bad_input(error.to_string()),
            GenerateError::Disagreement(_) => Self::judge_failed(error.to_string()),
        }
    }
}

/// Made in parallel, a batch at a time, so that memory does not grow with the count.
fn cases(arguments: &Arguments) -> Result<Cases<'_>, CommandError> {
    if arguments.standard {
        return Ok(Box::new(standard_cases()?.into_iter().map(Ok)));
    }
    let Arguments { seed, count, .. } = arguments;
    let size = arguments.size.as_ref().unwrap_or(&CONTEST_SIDES);
    // What cannot exist shows at the smallest sides, where trying is cheap.
    let can_exist = |family: &Family| {
        if *size.end() > 8 {
            Ok(())
        } else {
            family.case(*seed, 0, size).map(drop)
        }
    };
    arguments
        .family
        .iter()
        .try_for_each(|family| can_exist(family))?;
    let families: Vec<&Family> = if arguments.family.is_empty() {
        usual_families()
            .filter(|family| can_exist(family).is_ok())
            .collect()
    } else {
        arguments.family.clone()
    };
    let (batch, digits) = (
        (400_000 / size.end().pow(2)).clamp(2, 1024),
        count.to_string().len(),
    );
    Ok(Box::new((0..*count).step_by(batch).flat_map(
        move |first| {
            let numbered = |number: u64| {
                let mut case = families[(number % families.len() as u64) as usize]
                    .case(*seed, number, size)?;
                case.name = format!("{:0digits$}-{}", number + 1, case.name).into();
                Ok(case)
            };
            (first..(*count).min(first + batch as u64))
                .into_par_iter()
                .map(numbered)
                .collect::<Vec<_>>()
        },
    )))
}

fn write_file(
    cases: Cases,
    extension: &str,
    failure: &mut Option<GenerateError>,
    out: &mut dyn Write,
) -> io::Result<()> {
    let delimiter = if extension == "tsv" { '\t' } else { ',' };
    for (index, case) in cases.enumerate() {
        let case = case.map_err(|error| io::Error::other(failure.insert(error).to_string()))?;
        match extension {
            "jsonl" => writeln!(out, "{}", json_object(&case))?,
            "json" => write!(
                out,
                "{}\n{}",
                if index == 0 { "[" } else { "," },
                json_object(&case)
            )?,
            _ => write!(
                out,
                "{}{}",
                if index == 0 {
                    manifest_header(delimiter)
                } else {
                    String::new()
                },
                manifest_row(&case, delimiter)
            )?,
        }
    }
    if extension == "json" {
        writeln!(out, "\n]")
    } else {
        Ok(())
    }
}

fn write_folder(cases: Cases, folder: &Path, needs_numbers: bool) -> Result<(), CommandError> {
    files::create_folder(folder)?;
    for (number, case) in (1..).zip(cases) {
        let case = case?;
        let stem = if needs_numbers {
            format!("{number:03}-{}", case.name)
        } else {
            case.name.to_string()
        };
        let files = [
            ("in", Some(input_file(&case))),
            ("out", case.expected.map(|expected| format!("{expected}\n"))),
        ];
        for (extension, text) in files
            .iter()
            .filter_map(|(extension, text)| Some((extension, text.as_ref()?)))
        {
            files::write_atomically(&folder.join(format!("{stem}.{extension}")), |out| {
                out.write_all(text.as_bytes())
            })?;
        }
    }
    Ok(())
}

pub(super) fn run(arguments: Arguments, common: &Common) -> Result<ExitStatus, CommandError> {
    let output = arguments
        .output
        .as_deref()
        .filter(|path| *path != Path::new("-"));
    let is_taken = output.is_some_and(is_taken);
    if let Some(path) = output.filter(|_| is_taken && !arguments.force) {
        return Err(CommandError::bad_input(format!(
            "{} already exists; pass --force to overwrite it",
            path.display()
        )));
    }
    if let Some(definition) = arguments.problem.define(common.locale())? {
        let request = generate_function::Request {
            seed: arguments.seed,
            count: arguments.count,
            sizes: arguments.size.clone(),
            output,
        };
        return generate_function::run(definition, &request, &arguments.judging, common.locale());
    }
    let cases = cases(&arguments)?;
    let mut failure = None;
    let written = match output {
        None => console::print(|out| write_file(cases, "csv", &mut failure, out)),
        Some(path) => {
            let is_folder =
                path.is_dir() || path.to_string_lossy().ends_with(std::path::is_separator);
            match path
                .extension()
                .filter(|_| !is_folder)
                .map(|extension| extension.to_string_lossy().to_lowercase())
                .as_deref()
            {
                None => {
                    if is_taken && !arguments.standard {
                        console::warning(&format!(
                            "files of other names in {} stay where they are",
                            path.display()
                        ));
                    }
                    write_folder(cases, path, arguments.standard)
                }
                Some(extension @ ("csv" | "tsv" | "json" | "jsonl")) => {
                    files::write_atomically(path, |out| {
                        write_file(cases, extension, &mut failure, out)
                    })
                }
                Some(_) => Err(CommandError::bad_input(format!(
                    "{}: use .csv, .tsv, .json or .jsonl, or end a folder's name with /",
                    path.display()
                ))),
            }
        }
    };
    failure
        .map_or(written, |error| Err(error.into()))
        .map(|()| ExitStatus::Passed)
}

fn is_taken(path: &Path) -> bool {
    match path.read_dir() {
        Ok(mut entries) => entries.next().is_some(),
        Err(_) => path.symlink_metadata().is_ok(),
    }
}
