//! What `grade` and `bench` share: the stages before and after the run.

use std::path::PathBuf;

use clap::Args;

use super::baseline::Baseline;
use super::exit::{CommandError, ExitStatus};
use super::feedback::{Feedback, Pages};
use super::judging::{Judging, check_hidden};
use super::long_run::LongRun;
use super::options::{Common, RuleOptions, Skips};
use super::output::{Extras, Reports};
use super::problem::ProblemOption;
use super::students::Students;
use super::watch::Memory;
use super::{console, problem, signals};
use crate::contestant::Contestant;
use crate::course::grades::Policy;
use crate::course::{Submissions, collect};
use crate::judge::journal::is_journal;
use crate::judge::{CrossCheck, Plan};
use crate::language::BuildContext;
use crate::problem::Loaded;
use crate::report::wording;
use crate::results::{Expected, Grading, Invalid, Mode, PassedOver, Run, Scorecard};
use crate::support::locale::{Locale, say};

#[derive(Args)]
pub(super) struct Entries {
    #[command(flatten)]
    pub problem: ProblemOption,
    /// A manifest, case file or folder; may be repeated [default: the problem's own, or the standard suite]
    #[arg(short, long, value_name = "PATH")]
    pub cases: Vec<PathBuf>,
    #[command(flatten)]
    limits: RuleOptions,
    #[command(flatten)]
    skips: Skips,
    #[command(flatten)]
    judging: Judging,
    #[command(flatten)]
    pub reports: Reports,
    #[command(flatten)]
    baseline: Baseline,
}

/// This is what a command asks for besides its [`Entries`].
#[derive(Clone, Copy)]
pub(super) struct Request<'a> {
    pub contestants: &'a [PathBuf],
    pub long_run: &'a LongRun,
    pub expect: bool,
    pub cross_check: CrossCheck,
    pub feedback: Option<&'a Feedback>,
    pub students: Option<&'a Students>,
}

/// A job is a plan, with all that it takes to run it and to publish its results.
pub(super) struct Job {
    pub plan: Plan<'static>,
    pub context: BuildContext,
    invalid: Vec<Invalid>,
    passed_over: Vec<PassedOver>,
    refused: Vec<PassedOver>,
    name_pattern: Option<String>,
    pages: Option<Pages>,
    policy: Option<Policy>,
    baseline: Option<Run>,
}

impl Entries {
    /// Loads the cases and contestants, and makes every check that can spare a wasted run.
    pub fn plan(
        &self,
        request: Request,
        memory: &mut Memory,
        common: &Common,
    ) -> Result<Job, CommandError> {
        let (long_run, locale) = (request.long_run, common.locale());

        long_run.check_apart_from(&self.reports)?;
        let naming = request
            .students
            .map(|it| it.course.naming())
            .unwrap_or_default();
        let found = collect(
            request.contestants,
            &self.problem.solvers(&self.limits),
            self.judging.language,
            naming,
        );
        let mut definition = self.problem.define(locale)?;
        if let Some(definition) = &mut definition
            && !self.cases.is_empty()
        {
            definition.replace_cases();
        }
        let (problem, rules) = problem::choose(
            definition,
            &self.limits,
            self.skips.skipping(3),
            &self.judging,
        )?;
        let baseline = self.baseline.read(&*problem)?;
        signals::stop_gently();
        let mut loaded = problem
            .load(&self.cases)
            .map_err(|halt| CommandError::halted(halt, locale))?;
        let mut found = checked(found, request, &mut loaded, locale);
        let inputs = loaded
            .files
            .iter()
            .chain(&found.files)
            .chain(&self.baseline.baseline);
        if let Some(students) = request.students {
            let outputs = [
                self.reports.paths(),
                Vec::from_iter(long_run.resume.clone()),
            ]
            .concat();
            students.check_files(inputs.clone(), &outputs)?;
            if long_run.shard.is_some() {
                students.check_shard()?;
            }
            students.check_claims(&found.claims)?;
        }
        self.reports.check(inputs)?;
        self.reports.check_room_for(found.contestants.len())?;
        let names = found.contestants.iter().map(|contestant| &contestant.name);
        let is_collection = found
            .contestants
            .iter()
            .any(|it| !request.contestants.contains(&PathBuf::from(&it.path)));
        let pages = request
            .feedback
            .map(|feedback| feedback.plan(names, is_collection))
            .transpose()?
            .flatten();

        let plan = Plan::new(
            problem,
            memory.failures_first(&loaded),
            std::mem::take(&mut found.contestants),
            rules,
        );
        let plan = plan.cross_checking(request.cross_check);
        let plan = long_run.shard(
            plan,
            &format!("{} {}", request.expect, self.judging.unrecorded()),
        );
        let context = self
            .judging
            .context(&plan.contestants, plan.problem.signature(), &rules)?;
        // A lone submission may read its own file, as an exec: command that names it does.
        let other_submissions = found.files.iter().filter(|_| found.files.len() > 1);
        check_hidden(
            &context,
            &plan.contestants,
            loaded.files.iter().chain(other_submissions),
        )?;
        let plan = long_run.resume(plan, Some(&context), common.quiet)?;
        // A journal holds everyone's answers.
        check_hidden(&context, &plan.contestants, long_run.resume.iter())?;
        Ok(Job {
            plan,
            context,
            invalid: loaded.invalid,
            passed_over: found.passed_over,
            refused: found.refused,
            name_pattern: naming.pattern.map(|pattern| pattern.as_str().to_owned()),
            pages,
            policy: request.students.map(|it| it.course.policy()),
            baseline,
        })
    }

    /// Makes the finished run in the given mode, and writes its reports.
    pub fn report(
        &self,
        job: Job,
        cards: Vec<Scorecard>,
        mode: impl FnOnce(Grading) -> Mode,
        long_run: &LongRun,
        common: &Common,
    ) -> (ExitStatus, Run) {
        let grading = Grading {
            isolation: job.context.settings.isolation,
            sandbox: job.context.sandbox.layers().names(),
            toolchains: job.context.toolchains_used(),
            passed_over: job.passed_over,
            refused: job.refused,
            name_pattern: job.name_pattern,
            problem_path: self
                .problem
                .problem
                .as_ref()
                .map(|path| path.display().to_string()),
        };
        drop(job.context);
        let run = job.plan.finish(cards, mode(grading), job.invalid);
        console::judge_errors(&run, common.locale());
        let changes = self.baseline.compare(job.baseline.as_ref(), &run);
        let extras = Extras {
            pages: job.pages.as_ref(),
            policy: job.policy,
            comparison: changes.as_ref(),
        };
        let published = self
            .reports
            .publish(&run, &*job.plan.problem, extras, common);
        let judged =
            self.baseline
                .conclude(job.baseline.as_ref(), changes, &run, &self.reports, common);
        (long_run.finish(&job.plan, published.max(judged)), run)
    }
}

/// Tells of all that is wrong with the contestants and the cases.
fn checked(
    mut found: Submissions,
    request: Request,
    loaded: &mut Loaded,
    locale: Locale,
) -> Submissions {
    found.passed_over.retain(|file| {
        !request
            .contestants
            .iter()
            .any(|folder| is_journal(&folder.join(&file.name)))
    });
    loaded.invalid.append(&mut found.invalid);
    for (path, why) in &found.unread {
        loaded
            .invalid
            .push(Invalid::new(path, None, wording::omission(why, locale)));
    }
    for notice in &found.notices {
        loaded.warnings.push(wording::notice(notice, locale).into());
    }
    problem::tell_faults(loaded, locale);
    if found.contestants.is_empty() {
        console::error(&say!(
            locale,
            "there is no submission to grade",
            "채점할 제출물이 없습니다"
        ));
    }
    if loaded.cases.len() == 0 {
        found.contestants.clear();
    }
    for contestant in found.contestants.iter_mut().filter(|_| request.expect) {
        contestant.expected = Some(expected_of(contestant, locale));
    }
    found
}

fn expected_of(Contestant { name, path, .. }: &Contestant, locale: Locale) -> Expected {
    let path = std::path::absolute(path).unwrap_or_default();
    Expected::for_path(&path.to_string_lossy()).unwrap_or_else(|| {
        let folders = Expected::FOLDERS.join(", ");
        console::warning(&say!(
            locale,
            "{name} is in none of {folders}, so it must pass",
            "{name}은(는) {folders} 중 어느 폴더에도 없으므로 통과해야 합니다"
        ));
        Expected::Accepted
    })
}
