//! The options that several commands share.

use std::num::NonZero;
use std::path::PathBuf;
use std::time::Duration;

use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};

use super::exit::CommandError;
use crate::function::catalogue::is_lock_and_key;
use crate::lock_and_key::puzzle::Holeless;
use crate::pipeline::{RuleChoice, SetChoice};
use crate::report::wording::CommandMessage;
use crate::results::Skipping;

use crate::support::locale::Locale;

/// A parser for one of a few words. The library's types stay free of clap this way.
pub(super) fn one_of<T: Copy + Send + Sync + 'static>(
    choices: impl IntoIterator<Item = (&'static str, T)>,
) -> impl TypedValueParser<Value = T> {
    let choices: Vec<(&str, T)> = choices.into_iter().collect();
    PossibleValuesParser::new(choices.iter().map(|(word, _)| *word)).map(move |chosen| {
        choices
            .iter()
            .find(|(word, _)| *word == chosen)
            .expect("clap has checked the word")
            .1
    })
}

pub(super) fn seconds(text: &str) -> Result<Duration, String> {
    let seconds = text
        .parse::<f64>()
        .ok()
        .filter(|seconds| *seconds > 0.0 && *seconds <= 1e6);
    seconds
        .map(Duration::from_secs_f64)
        .ok_or_else(|| "expected a number of seconds above 0, and at most 1000000".to_owned())
}

#[derive(Args)]
#[command(next_help_heading = "General")]
pub(super) struct Common {
    /// Workers [default: the cores available, but 1 for bench]
    #[arg(short, long, global = true, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    pub jobs: Option<u16>,
    /// The site's Korean wording, or its English twin [default: from LC_ALL, LC_MESSAGES or LANG]
    #[arg(long, global = true, value_parser = one_of([("ko", Locale::Korean), ("en", Locale::English)]))]
    locale: Option<Locale>,
    /// The encoding of case files and rosters that are not UTF-8, such as cp949 or latin1 [default: a guess]
    #[arg(long, global = true, value_name = "LABEL", value_parser = crate::support::encoding::from_label)]
    pub encoding: Option<&'static encoding_rs::Encoding>,
    /// Print only the first few failures and the summary
    #[arg(short, long, global = true)]
    pub quiet: bool,
}

impl Common {
    pub fn jobs(&self) -> usize {
        self.jobs.map_or_else(
            || std::thread::available_parallelism().map_or(1, NonZero::get),
            usize::from,
        )
    }

    pub fn locale(&self) -> Locale {
        self.locale.unwrap_or_else(|| {
            let setting = ["LC_ALL", "LC_MESSAGES", "LANG"]
                .into_iter()
                .find_map(|name| std::env::var(name).ok().filter(|value| !value.is_empty()));
            let is_korean =
                setting.is_some_and(|setting| setting.split(['_', '-', '.']).next() == Some("ko"));
            if is_korean {
                Locale::Korean
            } else {
                Locale::English
            }
        })
    }

    /// The main thread is one of the workers, so `-j1` starts no thread.
    pub fn start_threads(&self) -> Result<(), CommandError> {
        let pool = rayon::ThreadPoolBuilder::new()
            .num_threads(self.jobs())
            .use_current_thread();
        pool.build_global().map_err(|error| {
            CommandError::judge_failed(CommandMessage::NoWorkers(self.jobs(), error))
        })
    }
}

#[derive(Args)]
#[command(next_help_heading = "Rules")]
pub(super) struct RuleOptions {
    /// Locks without a hole on which the rules can be read both ways: not scored, the key may stay
    /// outside, or the key must touch
    #[arg(long, default_value = "unscored", value_name = "READING",
          value_parser = one_of([("unscored", Holeless::Unscored), ("open", Holeless::Open), ("touch", Holeless::Touch)]))]
    pub holeless: Holeless,
    /// The time limit for one case [default: 10, or the problem's own]
    #[arg(short, long, value_name = "SECONDS", value_parser = seconds)]
    pub time_limit: Option<Duration>,
    /// The memory limit for one case
    #[arg(short, long, default_value = "1024", value_name = "MB", value_parser = clap::value_parser!(u32).range(1..=1 << 20))]
    memory_limit: u32,
}

#[derive(Args)]
#[command(next_help_heading = "Rules")]
pub(super) struct Skips {
    /// Stop a contestant at its first failure
    #[arg(long)]
    fail_fast: bool,
    /// Skip a contestant's later cases after N timeouts; 0 never skips [default: 3, but 0 for `run`]
    #[arg(long, value_name = "N")]
    max_timeouts: Option<usize>,
}

impl Skips {
    pub fn skipping(&self, default_timeouts: usize) -> Skipping {
        Skipping {
            fail_fast: self.fail_fast,
            max_timeouts: self.max_timeouts.unwrap_or(default_timeouts),
        }
    }
}

impl RuleOptions {
    pub fn choice(&self, skipping: Skipping) -> RuleChoice {
        RuleChoice {
            holeless: self.holeless,
            time_limit: self.time_limit,
            memory_bytes: u64::from(self.memory_limit) << 20,
            skipping,
        }
    }
}

#[derive(Args)]
#[command(next_help_heading = "Problem")]
pub(super) struct ProblemOption {
    /// A built-in problem's number or title, a problem folder, or a saved statement [default: Lock and Key]
    #[arg(short, long, value_name = "PROBLEM")]
    pub problem: Vec<PathBuf>,
}

impl ProblemOption {
    /// Returns the one problem that is named, or `None` for Lock and Key.
    pub fn path(&self) -> Result<Option<PathBuf>, CommandError> {
        if SetChoice::of(&self.problem)?.is_some() {
            return Err(CommandError::bad_input(CommandMessage::OneProblemOnly));
        }
        Ok(self
            .problem
            .first()
            .filter(|it| !is_lock_and_key(it))
            .cloned())
    }
}

#[derive(Args)]
pub(super) struct TableOrJson {
    /// The format of standard output
    #[arg(long = "format", value_name = "FORMAT", default_value = "table", action = clap::ArgAction::Set,
          value_parser = one_of([("table", false), ("json", true)]))]
    pub json: bool,
}
