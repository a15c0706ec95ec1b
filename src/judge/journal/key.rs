//! The keys that journals and shards store. The way in which they are made must never change.

use std::collections::HashMap;

use compact_str::CompactString;

use crate::contestant::{Code, Contestant};
use crate::language::{BuildContext, Submission, exec};
use crate::problem::{Problem, Question};
use crate::results::{Cases, Fault, Isolation};
use crate::sandbox::Limits;
use crate::support::digest::digest;

pub(crate) type Key = CompactString;

pub(super) fn key<'a>(parts: impl IntoIterator<Item = &'a str>) -> Key {
    digest(parts)[..24].into()
}

pub(crate) fn of_cases(problem: &dyn Problem, cases: &dyn Cases) -> Vec<Key> {
    distinct(
        cases
            .indices()
            .map(|index| problem.journal_identity(cases.case(index))),
    )
}

/// A contestant's key changes with anything that could change its results.
pub(crate) fn of_contestants(
    contestants: &[Contestant],
    limits: Limits,
    context: Option<&BuildContext>,
) -> Vec<Key> {
    let (time, memory) = (limits.cpu.as_nanos(), limits.memory_bytes);
    distinct(contestants.iter().map(|contestant| {
        let setting = match &contestant.code {
            Code::Solver(solver) => solver.setting().to_owned(),
            Code::Submission(submission) => context
                .map(|context| setting(submission, context))
                .unwrap_or_default(),
        };
        format!(
            "{} {time} {memory} {setting}",
            content_hash(&contestant.code)
        )
    }))
}

pub(crate) fn of_questions(questions: &[Question]) -> Key {
    let parts = questions.iter().flat_map(|question| {
        [
            question.input.identity(),
            question.expectation.answer.to_string(),
        ]
    });
    key(Vec::from_iter(parts).iter().map(String::as_str))
}

/// Any change to the code changes its seed, so no code can be prepared for its own fresh cases.
pub(crate) fn seed_of(code: &Code) -> u64 {
    u64::from_str_radix(&content_hash(code)[..16], 16).expect("a digest is hexadecimal")
}

/// The options for submissions that can change a verdict, and that results do not record.
#[derive(Clone, Copy)]
pub(crate) struct UnrecordedOptions<'a> {
    pub expect: bool,
    pub no_sandbox: bool,
    pub allow_read: &'a [std::path::PathBuf],
}

impl UnrecordedOptions<'_> {
    /// Saved shards hold a hash of these bytes, so they must never change.
    fn text(self) -> String {
        let mut text = format!("{} {}", self.expect, self.no_sandbox);
        text.extend(
            self.allow_read
                .iter()
                .map(|it| format!(" {}", it.display())),
        );
        text
    }
}

/// All shards of one run have the same key. Built-in solvers alone have no options.
pub(crate) fn of_run(contestants: &[Contestant], options: Option<UnrecordedOptions>) -> String {
    let options = options.map(UnrecordedOptions::text).unwrap_or_default();
    let parts: Vec<String> = contestants
        .iter()
        .flat_map(|contestant| [contestant.name.clone(), content_hash(&contestant.code)])
        .collect();
    digest(parts.iter().map(String::as_str).chain([&*options]))[..32].to_owned()
}

/// All shards of one set of problems have the same key. Each problem comes with its points.
pub(crate) fn of_set<'a>(
    problems: impl Iterator<Item = (&'a str, Option<f64>)>,
    contestants: &[Contestant],
) -> String {
    let mut parts = Vec::from_iter(
        problems.map(|(title, points)| format!("{title} {}", points.unwrap_or(0.0))),
    );
    parts.push(of_run(contestants, None));
    digest(parts.iter().map(String::as_str))[..32].to_owned()
}

/// Equal texts are numbered, so that duplicate cases and identical files keep results of their own.
fn distinct(texts: impl Iterator<Item = String>) -> Vec<Key> {
    let mut counts: HashMap<Key, usize> = HashMap::new();
    let numbered = |text: String| {
        let count = counts.entry(key([text.as_str()])).or_default();
        *count += 1;
        key([text.as_str(), &count.to_string()])
    };
    texts.map(numbered).collect()
}

/// Hashes all that is run: a source, a solver's name, or a command with the files that it names.
fn content_hash(code: &Code) -> String {
    match code {
        Code::Solver(solver) => digest(["builtin", solver.name()]),
        Code::Submission(Submission::Source(language, Ok(text))) => digest([language.name, text]),
        Code::Submission(Submission::Source(language, Err(fault))) => {
            let stored_as = match fault {
                Fault::EmptyFile => "the file is empty",
                Fault::FileTooLarge => "the file is larger than 1 MB",
                _ => "the file is binary, not source code",
            };
            digest([language.name, "", stored_as])
        }
        Code::Submission(Submission::Exec(words)) => {
            let files = exec::hashes_of_named_files(words);
            digest(
                ["exec"]
                    .into_iter()
                    .chain(words.iter().chain(&files).map(String::as_str)),
            )
        }
    }
}

fn setting(submission: &Submission, context: &BuildContext) -> String {
    let isolation = match context.host.settings.isolation {
        Isolation::Fast => "fast",
        Isolation::Process => "process",
    };
    let trust = if context.host.sandbox.is_usable() {
        "sandboxed"
    } else {
        "trusted"
    };
    format!("{isolation} {trust} {}", context.tools_of(submission))
}
