//! What `grade` and `bench` share: gathering the contestants and cases, and publishing the run.

use std::path::PathBuf;

use clap::Args;

use super::exit::{CommandError, ExitStatus};
use super::judging::{Judging, check_hidden};
use super::long_run::{LongRun, Part};
use super::options::{Common, Limits, Skips};
use super::output::Reports;
use super::saved::Baseline;
use super::{cases, console, signals};
use crate::course::{Submissions, collect};
use crate::judge::journal::is_journal;
use crate::judge::{self, Rules};
use crate::language::BuildContext;
use crate::lock_and_key::puzzle::Suite;
use crate::report::wording;
use crate::results::Invalid;
use crate::results::Run;

#[derive(Args)]
pub(super) struct Entries {
    /// A manifest, case file or folder; may be repeated [default: the standard suite]
    #[arg(short, long, value_name = "PATH")]
    pub cases: Vec<PathBuf>,
    #[command(flatten)]
    limits: Limits,
    #[command(flatten)]
    skips: Skips,
    #[command(flatten)]
    judging: Judging,
    #[command(flatten)]
    pub reports: Reports,
    #[command(flatten)]
    baseline: Baseline,
}

/// The contestants, and all that it takes to run them.
pub(super) struct Field {
    pub submissions: Submissions,
    pub rules: Rules,
    pub context: BuildContext,
    /// Every contestant's name. The submissions holds only those that have work in this part.
    pub names: Vec<String>,
    pub part: Part,
    baseline: Option<Run>,
}

impl Entries {
    /// `expect` is an option on which shards must agree.
    pub fn gather(
        &self,
        contestants: &[PathBuf],
        long_run: &LongRun,
        expect: bool,
        common: &Common,
    ) -> Result<(Field, Suite), CommandError> {
        let rules = Rules {
            skipping: self.skips.skipping(3),
            ..self.limits.rules()
        };
        long_run.check_apart_from(&self.reports)?;
        let baseline = self.baseline.read()?;
        let mut cases =
            judge::without_wrong_answers(cases::load_or_standard(&self.cases), rules.holeless);
        let mut submissions = collect(contestants);
        submissions.passed_over.retain(|file| {
            !contestants
                .iter()
                .any(|folder| is_journal(&folder.join(&file.name)))
        });
        self.reports.check(
            cases
                .files
                .iter()
                .chain(&submissions.files)
                .chain(&self.baseline.baseline),
        )?;
        let locale = common.locale();
        cases.invalid.append(&mut submissions.invalid);
        cases.invalid.extend(
            submissions
                .refused
                .iter()
                .map(|(path, why)| Invalid::new(path, None, wording::omission(why, locale))),
        );
        cases.warnings.extend(
            submissions
                .notices
                .iter()
                .map(|notice| wording::notice(notice, locale)),
        );
        cases::tell_problems(&cases);
        if submissions.contestants.is_empty() {
            console::error(locale.pick(
                "there is no submission to grade",
                "채점할 제출물이 없습니다",
            ));
        }
        if cases.is_empty() {
            submissions.contestants.clear();
        }
        let names = submissions
            .contestants
            .iter()
            .map(|contestant| contestant.name.clone())
            .collect();
        let mut part = long_run.take_part(
            &mut submissions.contestants,
            &cases,
            &format!("{expect} {}", self.judging.unrecorded()),
        );
        signals::stop_gently();
        // A lone submission may read its own file, as an exec: command that names it does.
        let other_submissions = if submissions.files.len() > 1 {
            &submissions.files[..]
        } else {
            &[]
        };
        let context = self.judging.context(&submissions.contestants, &rules)?;
        check_hidden(
            &context,
            &submissions.contestants,
            cases.files.iter().chain(other_submissions),
        )?;
        let setting = |contestant: &crate::contestant::Contestant| {
            let isolation = match context.settings.isolation {
                crate::results::Isolation::Fast => "fast",
                crate::results::Isolation::Process => "process",
            };
            let trust = if context.sandbox.is_usable() {
                "sandboxed"
            } else {
                "trusted"
            };
            let tools = contestant
                .submission()
                .map(|submission| context.tools_of(submission));
            format!("{isolation} {trust} {}", tools.unwrap_or_default())
        };
        long_run.open_journal(
            &mut part,
            (&submissions.contestants, &cases, &rules),
            setting,
            common.quiet,
        )?;
        // A journal holds everyone's answers.
        check_hidden(&context, &submissions.contestants, long_run.resume.iter())?;
        Ok((
            Field {
                submissions,
                rules,
                context,
                names,
                part,
                baseline,
            },
            cases,
        ))
    }

    pub fn publish(&self, field: Field, mut run: Run, common: &Common) -> (ExitStatus, Run) {
        drop(field.context);
        run.grading.get_or_insert_default().passed_over = field.submissions.passed_over;
        (
            field.part.finish(self.baseline.publish(
                field.baseline.as_ref(),
                &run,
                &self.reports,
                common,
            )),
            run,
        )
    }
}
