//! Where reports go: standard output, and the files that `-o` names.

use std::path::{Path, PathBuf};

use clap::Args;

use super::console;
use super::exit::{CommandError, ExitStatus};

use super::options::{Common, one_of};
use crate::pipeline::Observer;
use crate::problems::problem_of;
use crate::report::pages::Pages;
use crate::report::wording::CommandMessage;
use crate::report::{Extras, FORMATS, Format, FormatKind, Look, Pictured, Subject, gradescope};
use crate::results::{Mode, Results, Run};
use crate::support::files::{FileError, check_writable, write_atomically};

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
        .filter_map(|format| Some(format!(".{}", format.extensions.first()?)))
        .collect();
    let format = Format::for_path(Path::new(text))
        .ok_or_else(|| format!("the extension must be one of {}", known.join(" ")))?;
    Ok((text.into(), format))
}

impl Reports {
    pub fn paths(&self) -> Vec<PathBuf> {
        self.output.iter().map(|(path, _)| path.clone()).collect()
    }

    /// Fails before the run if the format cannot hold this many contestants.
    pub fn check_room_for(&self, contestants: usize) -> Result<(), CommandError> {
        match (self.format.kind, contestants) {
            (FormatKind::Gradescope, 2..) => Err(CommandError::bad_input(
                CommandMessage::TooManyForGradescope(contestants),
            )),
            _ => Ok(()),
        }
    }

    /// Gradescope needs JSON even from a command that stops before it has results.
    pub fn tell_gradescope(&self, stop: &CommandError, common: &Common) {
        let locale = common.locale();
        if self.format.kind == FormatKind::Gradescope {
            // The words of a judge's failure may quote a private case.
            let reason = (stop.exit == ExitStatus::BadInput).then_some(stop.message.text(locale));
            let printed = console::print(|out| gradescope::write_failure(reason, locale, out));
            console::report_errors([printed], common);
        }
    }

    /// Fails now, and not after the run, if a report cannot be written or would replace an input.
    pub fn check<'a>(
        &self,
        inputs: impl Iterator<Item = &'a PathBuf> + Clone,
    ) -> Result<(), FileError> {
        self.output
            .iter()
            .try_for_each(|(path, _)| check_writable(path, inputs.clone()))
    }

    /// Writes every report and feedback page, even when another one fails.
    pub fn publish(
        &self,
        results: &Results,
        extras: Extras,
        pages: Option<&Pages>,
        common: &Common,
    ) -> ExitStatus {
        let locale = common.locale();
        let least = if pages.is_none() {
            Pictured::Nothing
        } else {
            Pictured::SmallestFailures
        };
        let pictured = |run: &Run| {
            let formats = self
                .output
                .iter()
                .map(|(_, format)| format)
                .chain([&self.format]);
            formats
                .map(|format| format.drawn(run))
                .fold(least, Pictured::max)
        };
        let problems = Vec::from_iter(results.runs().into_iter().map(problem_of));
        let subject = Subject::new(results, &problems, extras, pictured, locale);
        let mut outcomes = pages.map_or_else(Vec::new, |pages| {
            pages.write(results, &subject, locale, common)
        });
        let has_scores = results
            .runs()
            .iter()
            .all(|run| matches!(run.mode, Mode::Grading(_)));
        for (path, format) in &self.output {
            if format.kind == FormatKind::Csv && has_scores && keeps_earlier(path, results, common)
            {
                continue;
            }
            outcomes.push(write_atomically(path, |out| {
                format.write(&subject, Look::plain(locale), out)
            }));
        }
        let printed = console::print(|out| self.format.write(&subject, console::look(common), out));
        let written = outcomes.into_iter().map(|outcome| Ok(outcome?));
        console::report_errors(written.chain([printed]), common)
    }
}

/// Says whether grades that are at `path` must stay because the run is unfinished, and tells the user so.
pub(super) fn keeps_earlier(path: &Path, results: &Results, common: &Common) -> bool {
    let has_content = path.metadata().is_ok_and(|it| it.is_file() && it.len() > 0);
    let keeps = has_content && !results.is_finished();
    if keeps {
        common.warning(CommandMessage::GradesKept(path));
    }
    keeps
}
