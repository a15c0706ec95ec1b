//! `lockjudge gen -p`.

use std::io::{self, Write};
use std::ops::RangeInclusive;
use std::path::Path;

use rayon::prelude::*;

use super::exit::{CommandError, ExitStatus};
use super::judging::Judging;
use super::problem::with_programs;
use super::{console, files, signals};
use crate::function::{Definition, FunctionProblem, LARGEST_SIZE};
use crate::judge::Rules;
use crate::language::Halt;
use crate::support::locale::Locale;
use crate::support::text::csv_cell;

pub(super) struct Request<'a> {
    pub seed: u64,
    pub count: u64,
    pub sizes: Option<RangeInclusive<usize>>,
    pub output: Option<&'a Path>,
}

pub(super) fn run(
    definition: Definition,
    request: &Request,
    judging: &Judging,
    locale: Locale,
) -> Result<ExitStatus, CommandError> {
    let extension = request.output.map_or("csv".into(), |path| {
        path.extension()
            .unwrap_or_default()
            .to_string_lossy()
            .to_lowercase()
    });
    if let Some(lack) = definition.lack(false) {
        return Err(CommandError::bad_input(lack));
    }
    if !["csv", "tsv", "json", "jsonl"].contains(&extension.as_str()) {
        return Err(CommandError::bad_input(
            "with -p, the output is a .csv, .tsv, .json or .jsonl file",
        ));
    }
    if request
        .sizes
        .as_ref()
        .is_some_and(|sizes| *sizes.end() > LARGEST_SIZE)
    {
        return Err(CommandError::bad_input(format!(
            "with -p, --size runs from 1 to {LARGEST_SIZE}"
        )));
    }
    if definition.lack(true).is_some() {
        console::warning("the problem has no `reference`, so the cases have no answers");
    }
    let problem = with_programs(definition, Rules::default(), judging)?;
    signals::stop_gently();
    let mut halt = None;
    let write = |out: &mut dyn Write| write(&problem, request, &extension, &mut halt, out);
    let written = match request.output {
        Some(path) => files::create_folder(path.parent().unwrap_or(path))
            .and_then(|()| files::write_atomically(path, write)),
        None => console::print(write),
    };
    match halt {
        Some(halt) => Err(CommandError::halted(halt, locale)),
        None => written.map(|()| ExitStatus::Passed),
    }
}

/// The sizes climb from the least to the most, and the last twentieth of the cases have the most.
fn size_for(number: u64, request: &Request) -> usize {
    let (least, most) = request
        .sizes
        .clone()
        .unwrap_or(1..=LARGEST_SIZE)
        .into_inner();
    let climb = (request.count - request.count.div_ceil(20)).max(1);
    least + (most - least) * number.min(climb) as usize / climb as usize
}

/// A failure to make a case is left in `halt`.
fn write(
    problem: &FunctionProblem,
    request: &Request,
    extension: &str,
    halt: &mut Option<Halt>,
    out: &mut dyn Write,
) -> io::Result<()> {
    let mut names: Vec<&str> = problem.definition.signature.names().collect();
    // A parameter may itself be called `expected`.
    names.push(if names.contains(&"expected") {
        "return"
    } else {
        "expected"
    });
    match extension {
        "csv" => writeln!(out, "{}", names.join(","))?,
        "tsv" => writeln!(out, "{}", names.join("\t"))?,
        _ => {}
    }
    let batch = 4 * rayon::current_num_threads() as u64;
    for first in (0..request.count).step_by(batch as usize) {
        let line = |number| {
            let (input, answer) = problem.case(request.seed, number, size_for(number, request))?;
            let mut cells = input.arguments();
            cells.extend(answer.map(|answer| answer.to_string()));
            Ok(line(&names, cells, extension, number))
        };
        let numbers = first..request.count.min(first + batch);
        match numbers
            .into_par_iter()
            .map(line)
            .collect::<Result<String, Halt>>()
        {
            Ok(lines) => out.write_all(lines.as_bytes())?,
            Err(stopped) => {
                *halt = Some(stopped);
                return Err(io::ErrorKind::Other.into());
            }
        }
    }
    if extension == "json" {
        writeln!(out, "\n]")
    } else {
        Ok(())
    }
}

fn line(names: &[&str], cells: Vec<String>, extension: &str, number: u64) -> String {
    let object = || {
        let members = names
            .iter()
            .zip(&cells)
            .map(|(name, cell)| format!("\"{name}\": {cell}"));
        format!("{{{}}}", Vec::from_iter(members).join(", "))
    };
    let row =
        |delimiter| Vec::from_iter(cells.iter().map(|cell| csv_cell(cell))).join(delimiter) + "\n";
    match extension {
        "jsonl" => object() + "\n",
        "json" => format!("{}\n{}", if number == 0 { "[" } else { "," }, object()),
        "tsv" => row("\t"),
        _ => row(","),
    }
}
