//! `lockjudge grade`.

use std::path::PathBuf;

use clap::Args;

use super::entries::Entries;
use super::exit::{CommandError, ExitStatus};
use super::long_run::LongRun;
use super::options::Common;
use super::watch::{self, Memory};
use super::{console, feedback};
use crate::contestant::Contestant;
use crate::judge;
use crate::judge::stress::diagnose_class;
use crate::language::exec::named_files;
use crate::results::{Expected, Run};
use crate::support::interrupt;

/// Judge source files, folders of them and zip archives
#[derive(Args)]
#[command(after_help = "\
Examples:
  lockjudge grade solution.py                     one submission, on the standard suite
  lockjudge grade submissions.zip -o grades.csv   a class, with a gradebook for Excel
  lockjudge grade 'exec:ruby mine.rb' -c tests/   any program, on your own cases
  lockjudge grade class/ --resume class.journal   continue after a break, or a resubmission
  lockjudge grade class/ --shard 1/4 -o 1.json    a quarter of the work, for `report` to merge")]
pub(super) struct Arguments {
    /// Source files (Python, Java, C++, JavaScript, Kotlin, Go, Rust), folders, zip archives, builtin:NAME or exec:COMMAND
    #[arg(required = true, value_name = "SUBMISSION")]
    submissions: Vec<PathBuf>,
    /// Write a page for each submission into this folder
    #[arg(long, value_name = "DIR")]
    feedback: Option<PathBuf>,
    /// Folders such as accepted/ and wrong_answer/ say what each submission must get
    #[arg(long)]
    expect: bool,
    /// Run again when a submission or case changes, the last failures first
    #[arg(long)]
    watch: bool,
    #[command(flatten)]
    long_run: LongRun,
    #[command(flatten)]
    entries: Entries,
}

pub(super) fn run(arguments: Arguments, common: &Common) -> Result<ExitStatus, CommandError> {
    if !arguments.watch {
        return once(&arguments, common, &mut Memory::default());
    }
    let named_in_command =
        |path: &PathBuf| match path.to_str().and_then(|typed| typed.strip_prefix("exec:")) {
            Some(command) => named_files(&shell_words::split(command).unwrap_or_default()),
            None => vec![path.clone()],
        };
    let inputs: Vec<PathBuf> = arguments
        .submissions
        .iter()
        .flat_map(named_in_command)
        .chain(arguments.entries.cases.clone())
        .collect();
    let outputs = [
        arguments.entries.reports.paths(),
        arguments
            .feedback
            .iter()
            .chain(&arguments.long_run.resume)
            .cloned()
            .collect(),
    ]
    .concat();
    watch::forever(&inputs, &outputs, |memory| once(&arguments, common, memory))
}

fn once(
    arguments: &Arguments,
    common: &Common,
    memory: &mut Memory,
) -> Result<ExitStatus, CommandError> {
    let (field, cases) = arguments.entries.gather(
        &arguments.submissions,
        &arguments.long_run,
        arguments.expect,
        common,
    )?;
    let (contestants, cases) = (&field.submissions.contestants, memory.failures_first(cases));
    let pages = arguments
        .feedback
        .as_ref()
        .map(|folder| feedback::plan(folder, &field.names, cases.files.iter()))
        .transpose()?;
    let mut run = field
        .part
        .run(|agenda| judge::grade(contestants, cases, &field.rules, &field.context, agenda));
    if !run.interrupted {
        diagnose_class(
            &mut run,
            contestants,
            &field.context,
            &field.rules,
            field.part.journal(),
        );
        run.interrupted = interrupt::requested();
    }
    if arguments.expect {
        add_expectations(&mut run, contestants);
    }
    let pages_written = feedback::write(&run, &pages.unwrap_or_default(), common.locale());
    let (exit, run) = arguments.entries.publish(field, run, common);
    memory.remember(&run);
    Ok(exit.max(pages_written))
}

fn add_expectations(run: &mut Run, contestants: &[Contestant]) {
    for (card, contestant) in run.scorecards.iter_mut().zip(contestants) {
        card.entrant.expected = Expected::for_path(
            &std::path::absolute(&contestant.path)
                .unwrap_or_default()
                .to_string_lossy(),
        )
        .or_else(|| {
            console::warning(&format!(
                "{} is in none of {}, so it must pass",
                card.name,
                Expected::ALL.map(Expected::folder).join(", ")
            ));
            Some(Expected::Accepted)
        });
    }
}
