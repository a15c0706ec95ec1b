//! Where reports go: standard output, and the files that `-o` names.

use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use clap::Args;
use tempfile::NamedTempFile;

use super::console;
use super::exit::{CommandError, ExitStatus};
use super::options::{Common, one_of};
use crate::judge::explain::illustrate;
use crate::problem::Problem;
use crate::report::{Drawn, FORMATS, Format, Look, View, feedback};
use crate::results::Run;
use crate::support::locale::{Locale, say};
use crate::support::text::io_cause;

#[derive(Args)]
#[command(next_help_heading = "Reports")]
pub(super) struct Reports {
    /// The format of standard output
    #[arg(long, default_value = "table", value_parser = one_of(FORMATS.map(|format| (format.name, format))))]
    pub format: Format,
    /// Also write a report, its format taken from the extension; may be repeated
    #[arg(short, long, value_name = "FILE", value_parser = report_path)]
    output: Vec<(PathBuf, Format)>,
}

fn report_path(text: &str) -> Result<(PathBuf, Format), String> {
    let known: Vec<String> = FORMATS
        .iter()
        .map(|format| format!(".{}", format.extensions[0]))
        .collect();
    let format = Format::for_path(Path::new(text))
        .ok_or_else(|| format!("the extension must be one of {}", known.join(" ")))?;
    Ok((text.into(), format))
}

impl Reports {
    pub fn paths(&self) -> Vec<PathBuf> {
        self.output.iter().map(|(path, _)| path.clone()).collect()
    }

    /// Fails now, and not after the run, if a report cannot be written or would replace an input.
    pub fn check<'a>(
        &self,
        inputs: impl Iterator<Item = &'a PathBuf> + Clone,
    ) -> Result<(), CommandError> {
        self.output
            .iter()
            .try_for_each(|(path, _)| check_writable(path, inputs.clone()))
    }

    /// Writes every report and feedback page, even when another one fails.
    pub fn publish(
        &self,
        run: &Run,
        problem: &dyn Problem,
        pages: &[PathBuf],
        common: &Common,
    ) -> ExitStatus {
        let locale = common.locale();
        let least = if pages.is_empty() {
            Drawn::Nothing
        } else {
            Drawn::SmallestFailures
        };
        let formats = self
            .output
            .iter()
            .map(|(_, format)| format)
            .chain([&self.format]);
        let drawn = formats
            .map(|format| format.drawn(run))
            .fold(least, Drawn::max);
        let view = View::new(
            run,
            problem,
            illustrate(problem, run, drawn.cases(run), locale),
        );
        let mut outcomes = write_pages(&view, pages, locale);
        for (path, format) in &self.output {
            outcomes.push(write_atomically(path, |out| {
                (format.write)(&view, Look::plain(locale), out)
            }));
        }
        let look = console::look(locale, common.quiet);
        outcomes.push(console::print(|out| (self.format.write)(&view, look, out)));
        console::report_errors(outcomes)
    }
}

/// `pages` are those of the whole run. A shard writes the ones that it has every result for.
fn write_pages(view: &View, pages: &[PathBuf], locale: Locale) -> Vec<Result<(), CommandError>> {
    let (shard, mut outcomes) = (view.run.shard.as_ref(), Vec::new());
    for (index, card) in view.run.scorecards.iter().enumerate() {
        let name = &card.name;
        match pages.get(shard.map_or(index, |shard| shard.places[index])) {
            Some(_) if shard.is_some() && !card.is_complete() => console::warning(&say!(
                locale,
                "{name} is not whole in this shard; `report --feedback` writes its page",
                "{name}의 결과는 이 샤드에 일부만 있습니다. `report --feedback`이 그 페이지를 씁니다"
            )),
            Some(path) => outcomes.push(write_atomically(path, |out| {
                feedback::write(view, card, locale, out)
            })),
            None => {}
        }
    }
    outcomes
}

pub(super) fn check_writable<'a>(
    path: &Path,
    mut inputs: impl Iterator<Item = &'a PathBuf>,
) -> Result<(), CommandError> {
    if path.is_file()
        && inputs
            .any(|input| input.is_file() && same_file::is_same_file(input, path).unwrap_or(false))
    {
        return Err(CommandError::bad_input(format!(
            "{} is one of this run's inputs, and will not be overwritten",
            path.display()
        )));
    }
    if path.is_dir() {
        return Err(cannot_write(path, &io::Error::other("it is a folder")));
    }
    // On Windows, a file that is open in Excel cannot be replaced.
    if cfg!(windows) && path.is_file() {
        std::fs::File::options()
            .append(true)
            .open(path)
            .map_err(|error| cannot_write(path, &error))?;
    }
    if is_stream(path) {
        Ok(())
    } else {
        draft_for(path)
            .map(drop)
            .map_err(|error| cannot_write(path, &error))
    }
}

/// A pipe or a device, which must be written to and not replaced.
fn is_stream(path: &Path) -> bool {
    path.metadata()
        .is_ok_and(|metadata| !metadata.is_file() && !metadata.is_dir())
}

fn cannot_write(path: &Path, error: &io::Error) -> CommandError {
    CommandError::judge_failed(format!(
        "cannot write {}: {}",
        path.display(),
        io_cause(error)
    ))
}

/// A temporary file beside `path`, and the file that it is to replace: the target, where `path` is a link.
fn draft_for(path: &Path) -> io::Result<(NamedTempFile, PathBuf)> {
    let target = path.canonicalize().or_else(|_| std::path::absolute(path))?;
    // Not `tempfile_in`, whose files only their owner can read.
    let create = |draft: &Path| std::fs::File::create_new(draft);
    let draft = tempfile::Builder::new()
        .prefix(".lockjudge-")
        .make_in(target.parent().unwrap_or(Path::new(".")), create)?;
    if let Ok(metadata) = target.metadata() {
        draft.as_file().set_permissions(metadata.permissions())?;
    }
    Ok((draft, target))
}

/// A reader sees the old file or the new one, and never a part.
pub(super) fn write_atomically(
    path: &Path,
    write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> Result<(), CommandError> {
    let fill = |file: &std::fs::File| {
        let mut out = BufWriter::with_capacity(1 << 16, file);
        write(&mut out).and_then(|()| out.flush())
    };
    let outcome = if is_stream(path) {
        std::fs::File::create(path).and_then(|file| fill(&file))
    } else {
        draft_for(path).and_then(|(draft, target)| {
            fill(draft.as_file())?;
            draft.persist(target).map(drop).map_err(|error| error.error)
        })
    };
    outcome.map_err(|error| cannot_write(path, &error))
}

pub(super) fn create_folder(folder: &Path) -> Result<(), CommandError> {
    std::fs::create_dir_all(folder).map_err(|error| cannot_write(folder, &error))
}
