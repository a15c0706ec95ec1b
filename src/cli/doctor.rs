//! `lockjudge doctor`.

use std::io;
use std::sync::atomic::AtomicU64;
use std::thread::{self, ScopedJoinHandle};

use clap::Args;
use serde::Serialize;

use super::exit::{CommandError, ExitStatus};
use super::judging::Judging;
use super::options::{Common, TableOrJson};
use super::{console, signals};
use crate::contestant::{Code, Contestant};
use crate::judge::{self, Plan, Rules};
use crate::language::Submission;
use crate::language::{BuildContext, LANGUAGES, Language};
use crate::lock_and_key::load::standard_suite;
use crate::problems::default_problem;
use crate::report::wording;
use crate::results::Cases;
use crate::sandbox::{Layers, Sandbox, is_portable};
use crate::support::locale::Locale;
use crate::support::text::printable;

/// Show the toolchains and the sandbox layers that work here
#[derive(Args)]
#[command(after_help = "\
Examples:
  lockjudge doctor
  lockjudge doctor --toolchain python=venv/bin/python3")]
pub(super) struct Arguments {
    #[command(flatten)]
    format: TableOrJson,
    #[command(flatten)]
    judging: Judging,
}

#[derive(Serialize)]
struct Check {
    name: &'static str,
    works: bool,
    detail: String,
}

#[derive(Serialize)]
struct Checks {
    toolchains: Vec<Check>,
    sandbox: Vec<Check>,
    usable: bool,
    cache: String,
}

impl Check {
    fn print(&self, [yes, no]: [&str; 2]) -> Result<(), CommandError> {
        let state = if self.works { yes } else { no };
        let line = format!("  {:18} {state:8} {}", self.name, printable(&self.detail));
        console::print(|out| writeln!(out, "{}", line.trim_end()))
    }
}

/// The language grades a known solution, since being found is not the same as working in the sandbox.
fn try_toolchain(language: &'static Language, context: &BuildContext, locale: Locale) -> Check {
    let source = Submission::Source(language, Ok(language.self_test.to_owned()));
    let contestant = Contestant::unowned(language.name.to_owned(), Code::Submission(source));
    let sample = standard_suite().reordered(&[0]);
    let plan = Plan::new(
        default_problem(),
        sample,
        vec![contestant],
        Rules::default(),
    );
    let card = judge::run(&plan, Some(context), &AtomicU64::new(0)).remove(0);
    let detail = match (context.toolchain_info(language), card.results().next()) {
        (Err(why), _) => wording::cause(&why.into(), locale),
        (Ok(info), Some((_, result))) if card.passed() == 0 => {
            let message = wording::message(result, locale);
            format!(
                "{}: {}",
                info.path,
                message.unwrap_or_else(|| result.verdict().to_string())
            )
        }
        (Ok(info), _) => format!("{} ({})", info.version, info.path),
    };
    Check {
        name: language.name,
        works: card.passed() == 1,
        detail,
    }
}

/// Tries all languages at once, and hands each to `show` as it finishes. They are returned in the usual order.
fn try_toolchains(
    context: &BuildContext,
    locale: Locale,
    show: impl Fn(&Check) + Sync,
) -> Vec<Check> {
    let try_and_show = |&language| {
        // A pool of its own keeps one language from waiting for another's compiler.
        let work = || try_toolchain(language, context, locale);
        let pool = rayon::ThreadPoolBuilder::new().num_threads(1).build();
        let check = pool.map_or_else(|_| work(), |pool| pool.install(work));
        show(&check);
        check
    };
    thread::scope(|scope| {
        let start = |language| {
            (
                language,
                thread::Builder::new().spawn_scoped(scope, move || try_and_show(language)),
            )
        };
        let started = Vec::from_iter(LANGUAGES.iter().map(start));
        let finish = |(language, thread): (_, io::Result<ScopedJoinHandle<Check>>)| match thread {
            Ok(thread) => thread.join().expect("a check does not panic"),
            Err(_) => try_and_show(language),
        };
        started.into_iter().map(finish).collect()
    })
}

pub(super) fn run(arguments: Arguments, common: &Common) -> Result<ExitStatus, CommandError> {
    signals::stop_gently();
    let (workshop, locale) = (arguments.judging.workshop(), common.locale());
    let probed = workshop.sandbox();
    let usable = probed.as_ref().is_none_or(Sandbox::is_usable);
    let sandbox = probed.unwrap_or_else(Sandbox::trusting);
    let context = workshop.context_in(sandbox, Rules::default().limits, common)?;
    let layer = |name: &'static str| {
        let works = context
            .host
            .sandbox
            .layers()
            .names()
            .iter()
            .any(|on| on == name);
        let why_not = context
            .host
            .sandbox
            .missing
            .iter()
            .find(|(missing, _)| *missing == name)
            .map(|(_, why)| why.clone());
        let unneeded = if name == "unprivileged-user" && !works {
            locale.pick("only root changes user", "root만 사용자를 바꿉니다")
        } else {
            ""
        };
        Check {
            name,
            works,
            detail: why_not.unwrap_or_else(|| unneeded.to_owned()),
        }
    };
    let is_table = !arguments.format.json;
    if is_table {
        console::print(|out| writeln!(out, "{}", locale.pick("Toolchains", "툴체인")))?;
    }
    // Where the output is closed, the lines that follow report it.
    let show = |check: &Check| _ = is_table.then(|| check.print(["ok", "MISSING"]));
    let checks = Checks {
        toolchains: try_toolchains(&context, locale, show),
        sandbox: Layers::all_names().map(layer).collect(),
        usable,
        cache: context.host.cache.folder.display().to_string(),
    };
    if is_table {
        console::print(|out| writeln!(out, "{}", locale.pick("Sandbox", "샌드박스")))?;
        checks
            .sandbox
            .iter()
            .try_for_each(|check| check.print(["on", "off"]))?;
    }
    console::print(|out| {
        if !is_table {
            return writeln!(out, "{}", serde_json::to_string(&checks)?);
        }
        if !usable {
            let verdict = match is_portable() {
                true => locale.pick(
                    "Only Linux has a sandbox;",
                    "샌드박스는 Linux에만 있습니다.",
                ),
                false => locale.pick(
                    "These layers are not enough;",
                    "이 계층만으로는 부족합니다.",
                ),
            };
            writeln!(out, "  {verdict} {}.", wording::no_sandbox_advice(locale))?;
        }
        let label = locale.pick("Builds are kept in", "빌드 보관 위치:");
        writeln!(out, "{label} {}", printable(&checks.cache))
    })?;
    if crate::support::interrupt::requested() {
        Ok(ExitStatus::Interrupted)
    } else if (usable || is_portable()) && checks.toolchains.iter().any(|check| check.works) {
        Ok(ExitStatus::Passed)
    } else {
        Ok(ExitStatus::JudgeFailed)
    }
}
