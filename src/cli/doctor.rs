//! `lockjudge doctor`.

use std::sync::atomic::AtomicU64;

use clap::Args;
use serde::Serialize;

use super::exit::{CommandError, ExitStatus};
use super::judging::{Judging, NO_SANDBOX_ADVICE};
use super::options::{Common, TableOrJson};
use super::problem::default_problem;
use super::{console, signals};
use crate::contestant::{Code, Contestant};
use crate::judge::{self, Plan, Rules};
use crate::language::Submission;
use crate::language::{BuildContext, LANGUAGES};
use crate::lock_and_key::load::standard_suite;
use crate::report::wording;
use crate::results::Cases;
use crate::sandbox::{Layers, Sandbox};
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

/// Each language grades a known solution, since being found is not the same as working in the sandbox.
fn try_toolchains(context: &BuildContext, locale: Locale) -> Vec<Check> {
    let contestants = LANGUAGES.map(|language| {
        Contestant::unowned(
            language.name.to_owned(),
            Code::Submission(Submission::Source(
                language,
                Ok(language.self_test.to_owned()),
            )),
        )
    });
    let sample = standard_suite().reordered(&[0]);
    let plan = Plan::new(
        default_problem(),
        sample,
        contestants.into(),
        Rules::default(),
    );
    let cards = judge::run(&plan, Some(context), &AtomicU64::new(0));
    let checks = LANGUAGES.iter().zip(&cards).map(|(language, card)| {
        let detail = match (context.toolchain_info(language), card.results().next()) {
            (Err(why), _) => wording::cause(&why.into(), locale),
            (Ok(info), Some((_, result))) if card.passed() == 0 => {
                format!(
                    "{}: {}",
                    info.path,
                    wording::message(result, locale)
                        .unwrap_or_else(|| result.verdict().to_string())
                )
            }
            (Ok(info), _) => format!("{} ({})", info.version, info.path),
        };
        Check {
            name: language.name,
            works: card.passed() == 1,
            detail,
        }
    });
    checks.collect()
}

pub(super) fn run(arguments: Arguments, common: &Common) -> Result<ExitStatus, CommandError> {
    signals::stop_gently();
    let probed = arguments.judging.sandbox();
    let usable = probed.as_ref().is_none_or(Sandbox::is_usable);
    let context = arguments
        .judging
        .context_in(probed.unwrap_or_else(Sandbox::trusting), &Rules::default())?;
    let layer = |name: &'static str| {
        let works = context.sandbox.layers().names().iter().any(|on| on == name);
        let why_not = context
            .sandbox
            .missing
            .iter()
            .find(|(missing, _)| *missing == name)
            .map(|(_, why)| why.clone());
        let unneeded = if name == "unprivileged-user" && !works {
            "only root changes user"
        } else {
            ""
        };
        Check {
            name,
            works,
            detail: why_not.unwrap_or_else(|| unneeded.to_owned()),
        }
    };
    let checks = Checks {
        toolchains: try_toolchains(&context, common.locale()),
        sandbox: Layers::all_names().map(layer).collect(),
        usable,
        cache: context.cache.folder.display().to_string(),
    };
    console::print(|out| {
        if arguments.format.json {
            return writeln!(out, "{}", serde_json::to_string(&checks)?);
        }
        for (title, list, [yes, no]) in [
            ("Toolchains", &checks.toolchains, ["ok", "MISSING"]),
            ("Sandbox", &checks.sandbox, ["on", "off"]),
        ] {
            writeln!(out, "{title}")?;
            for Check {
                name,
                works,
                detail,
            } in list
            {
                writeln!(
                    out,
                    "{}",
                    format!(
                        "  {name:18} {:8} {}",
                        if *works { yes } else { no },
                        printable(detail)
                    )
                    .trim_end()
                )?;
            }
        }
        if !usable {
            writeln!(out, "  These layers are not enough; {NO_SANDBOX_ADVICE}.")?;
        }
        writeln!(out, "Builds are kept in {}", printable(&checks.cache))
    })?;
    Ok(match () {
        () if crate::support::interrupt::requested() => ExitStatus::Interrupted,
        () if usable && checks.toolchains.iter().any(|check| check.works) => ExitStatus::Passed,
        () => ExitStatus::JudgeFailed,
    })
}
