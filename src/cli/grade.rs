//! `lockjudge grade`.

use std::io;
use std::path::PathBuf;

use clap::Args;

use super::entries::Entries;
use super::exit::{CommandError, ExitStatus};
use super::feedback::{Feedback, topic_of_set};
use super::long_run::LongRunOptions;
use super::options::Common;
use super::students::{self, StudentOptions};
use super::watch::{self, Memory};
use crate::course::{Course, CourseError, Submissions};
use crate::language::exec::named_files;
use crate::pipeline::{
    self, Finished, FinishedSet, HandedIn, Hint, LongRun, Observer, SetChoice, SetOptions, SetTask,
    Workshop,
};
use crate::report::pages::{Pages, Selection};
use crate::report::wording::CommandMessage;
use crate::results::Results;
use crate::support::locale::Locale;

const PROBLEM_HELP: &str = "A built-in problem's number or title, a problem folder, or a saved statement; may be repeated. \
    It may also be an assignment file, or auto to find each solution's own problem [default: Lock and Key]";

/// Judge source files, folders of them and zip archives
#[derive(Args)]
#[command(mut_arg("problem", |it| it.help(PROBLEM_HELP)), after_help = "\
Examples:
  lockjudge grade solution.py                     one submission, on the standard suite
  lockjudge grade submissions.zip -o grades.csv   a class, with its scores for Excel
  lockjudge grade solution.py -p README.md        another problem, from its saved statement
  lockjudge grade class.zip -p week5.toml         an assignment of several problems
  lockjudge grade repository/ -p auto             each solution against its own problem
  lockjudge grade 'exec:ruby mine.rb' -c tests/   any program, on your own cases
  lockjudge grade class/ --resume class.journal   continue after a break, or a resubmission
  lockjudge grade class/ --shard 1/4 -o 1.json    a quarter of the work, for `report` to merge")]
pub(super) struct Arguments {
    /// Source files (`lockjudge doctor` lists the languages), folders, zip archives, builtin:NAME or exec:COMMAND
    #[arg(required = true, value_name = "SUBMISSION")]
    submissions: Vec<PathBuf>,

    /// Folders such as accepted/ and wrong_answer/ say what each submission must get, as in the ICPC package format 2025-09
    #[arg(long)]
    expect: bool,
    /// Run again when a submission or case changes, the last failures first
    #[arg(long)]
    watch: bool,
    #[command(flatten)]
    long_run: LongRunOptions,
    #[command(flatten)]
    entries: Entries,
    #[command(flatten)]
    feedback: Feedback,
    #[command(flatten)]
    students: StudentOptions,
}

pub(super) fn run(arguments: Arguments, common: &Common) -> Result<ExitStatus, CommandError> {
    if !arguments.watch {
        let reports = &arguments.entries.reports;
        return once(&arguments, common, &mut Memory::default())
            .inspect_err(|stop| reports.tell_gradescope(stop, common));
    }
    let named_in_command =
        |path: &PathBuf| match path.to_str().and_then(|typed| typed.strip_prefix("exec:")) {
            Some(command) => named_files(&shell_words::split(command).unwrap_or_default()),
            None => vec![path.clone()],
        };
    let mut problems = arguments.entries.problem.problem.clone();
    if let Some(SetChoice::Assignment(assignment)) = SetChoice::of(&problems)? {
        problems.extend(assignment.problems.into_iter().map(|it| it.problem));
    }
    let inputs: Vec<PathBuf> = arguments
        .submissions
        .iter()
        .flat_map(named_in_command)
        .chain(arguments.entries.cases.clone())
        .chain(problems)
        .chain(arguments.students.roster.clone())
        .chain(arguments.students.adjust.clone())
        .collect();
    let outputs = [
        arguments.entries.reports.paths(),
        arguments
            .feedback
            .feedback
            .iter()
            .chain(&arguments.long_run.resume)
            .chain(&arguments.students.gradebook)
            .cloned()
            .collect(),
    ]
    .concat();
    watch::forever(&inputs, &outputs, common, |memory| {
        once(&arguments, common, memory)
    })
}

fn once(
    arguments: &Arguments,
    common: &Common,
    memory: &mut Memory,
) -> Result<ExitStatus, CommandError> {
    let (entries, reports) = (&arguments.entries, &arguments.entries.reports);
    let mut course = arguments.students.open(common)?;
    let long_run = arguments.long_run.checked(reports)?;
    if long_run.shard.is_some() {
        course.check_shard()?;
    }
    let mut grading = Grading {
        arguments,
        course: &mut course,
        outputs: [reports.paths(), Vec::from_iter(long_run.journal.clone())].concat(),
        long_run,
        workshop: entries.judging.workshop(),
        common,
    };
    let graded = match SetChoice::of(&entries.problem.problem)? {
        None => grading.one_problem(memory)?,
        Some(choice) => grading.set(choice)?,
    };
    drop(grading);
    let Graded {
        results,
        old,
        pages,
        hint,
        journal_error,
    } = graded;
    let results = &results;
    Ok(students::publish(
        &course,
        results,
        reports,
        pages.as_ref(),
        common,
        |extras, pages| {
            let exit =
                (entries.baseline).publish(old.as_ref(), results, reports, extras, pages, common);
            hint.iter().for_each(|hint| common.note(hint));
            arguments.long_run.conclude(journal_error, exit, common)
        },
    ))
}

struct Grading<'a> {
    arguments: &'a Arguments,
    course: &'a mut Course,
    outputs: Vec<PathBuf>,
    long_run: LongRun,
    workshop: Workshop,
    common: &'a Common,
}

struct Graded {
    results: Results,
    old: Option<Results>,
    pages: Option<Pages>,
    hint: Option<Hint>,
    journal_error: Option<io::Error>,
}

/// Every check that can spare a wasted run comes before it.
impl Grading<'_> {
    fn one_problem(&mut self, memory: &mut Memory) -> Result<Graded, CommandError> {
        let (arguments, common) = (self.arguments, self.common);
        let handed_in = HandedIn {
            arguments: &arguments.submissions,
            language: arguments.entries.judging.language,
            naming: self.course.naming(),
            wants_grades: self.course.wants_grades(),
        };
        let mut task = arguments.entries.task(&handed_in, &self.workshop, common)?;
        task.loaded.cases = memory.failures_first(&task.loaded);
        if arguments.expect {
            task.expect_by_folder(common);
        }
        let (problem, hint) = (task.problem.clone(), task.hint.take());
        let old = arguments.entries.baseline.read(Some(&*problem))?;
        self.course.titles = vec![problem.title(Locale::Korean)];
        self.check_students(task.inputs(), &task.submissions)?;
        let contestants = &task.submissions.contestants;
        let was_named = |path: &String| arguments.submissions.contains(&PathBuf::from(path));
        let selection = match contestants.iter().all(|it| was_named(&it.path)) {
            true => Selection::OneByOne,
            false => Selection::Collection,
        };
        let names = contestants.iter().map(|contestant| &contestant.name);
        let pages = (arguments.feedback).plan(&problem.title(Locale::English), names, selection)?;
        task.has_pages = pages.is_some();

        let Finished { run, journal_error } =
            pipeline::grade(task, &self.workshop, &self.long_run, common)?;

        (self.course.check_signature(&run, problem.signature()))
            .inspect_err(|_| hint.iter().for_each(|hint| common.note(hint)))?;
        if arguments.watch {
            memory.remember(&run);
        }
        let results = Results::One(run);
        Ok(Graded {
            results,
            old,
            pages,
            hint,
            journal_error,
        })
    }

    fn set(&mut self, choice: SetChoice) -> Result<Graded, CommandError> {
        let (arguments, entries) = (self.arguments, &self.arguments.entries);
        if !entries.cases.is_empty() {
            return Err(CommandError::bad_input(CommandMessage::CasesOfOneProblem));
        } else if matches!(choice, SetChoice::Auto) && self.course.wants_grades() {
            return Err(CourseError::NoStudentsInRepository.into());
        }
        let task = SetTask::find(
            choice,
            &arguments.submissions,
            entries.judging.language,
            self.course.naming(),
        )?;
        let inputs = task.rest.files.iter().chain(&entries.problem.problem);
        (entries.reports).check(inputs.clone().chain(&entries.baseline.baseline))?;
        entries.reports.check_room_for(task.most_contestants())?;
        let old = entries.baseline.read(None)?;
        self.course.titles = task.titles();
        self.check_students(inputs, &task.rest)?;
        let is_collection = |path: &PathBuf| !super::run::is_source_file(path);
        let selection = match arguments.submissions.iter().any(is_collection) {
            true => Selection::Collection,
            false => Selection::OneByOne,
        };
        let topic = topic_of_set(task.kind, task.title.as_deref(), &self.course.titles);
        let pages = arguments.feedback.plan(&topic, [].iter(), selection)?;
        self.outputs.extend(arguments.students.gradebook.clone());
        let options = SetOptions {
            rules: entries.rules(),
            has_expectations: arguments.expect,
            has_pages: pages.is_some(),
            outputs: &self.outputs,
            workshop: &self.workshop,
            long_run: &self.long_run,
        };

        let FinishedSet { set, journal_error } = pipeline::grade_set(task, &options, self.common)?;

        let results = Results::Set(set);
        Ok(Graded {
            results,
            old,
            pages,
            hint: None,
            journal_error,
        })
    }

    fn check_students<'a>(
        &'a self,
        inputs: impl Iterator<Item = &'a PathBuf>,
        submissions: &Submissions,
    ) -> Result<(), CommandError> {
        let inputs = inputs.chain(&self.arguments.entries.baseline.baseline);
        (self.arguments.students).check_files(inputs, &self.outputs)?;
        students::tell(self.course.check_claims(&submissions.claims)?, self.common);
        Ok(())
    }
}
