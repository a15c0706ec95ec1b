//! What the judge asks of a problem. Nothing above this file, but `cli` and `lib.rs`, names one.

use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::AtomicU64;
use std::time::Duration;

use crate::language::Halt;
use crate::results::picture::Picture;
use crate::results::{
    Attempt, CaseRef, CaseResult, Cases, Diagnosis, ExampleEvidence, Expectation, Input, Invalid,
    Members, Run, SharedInput, Signature, Value,
};
use crate::sandbox::Limits;
use crate::support::locale::{Locale, Message};

/// Full marks are cross-checked on this many questions.
pub(crate) const FRESH_QUESTIONS: usize = 30;

/// A problem has parameters, cases and right answers. The methods that have a default are optional.
pub(crate) trait Problem: Send + Sync {
    fn title(&self, locale: Locale) -> String;

    fn signature(&self) -> &Signature;

    /// Names the first measure of [`Input::size`].
    fn size_name(&self, locale: Locale) -> &'static str {
        locale.pick("input size", "입력 크기")
    }

    /// Returns the members of saved results that say which problem this is.
    fn saved(&self) -> Members;

    /// Reads what [`Input::saved`] wrote.
    fn read_input(&self, members: &Members) -> Option<SharedInput>;

    /// Loads the cases at `paths`, or else the problem's own, and checks the answers that they state.
    /// `generated` counts the cases that it has to generate first.
    fn load(&self, paths: &[PathBuf], generated: &AtomicU64) -> Result<Loaded, Halt>;

    /// Says how many of the problem's own cases must be generated before they can be loaded.
    fn cases_to_generate(&self) -> usize {
        0
    }

    fn expectation(&self, case: CaseRef) -> Expectation;

    /// Returns a text that changes with anything in a case that could change a recorded result.
    fn journal_identity(&self, case: CaseRef) -> String {
        case.input.identity()
    }

    /// Returns the members that hold the arguments, by name, in the JSON of `stress`.
    fn stress_members(&self, arguments: Members) -> Members {
        arguments
    }

    /// Returns the endless questions on which `stress` spends most of its time. The smallest come first.
    fn small_questions(&self, seed: u64) -> Candidates<'_>;

    /// Returns endless questions of the largest sizes, and of those in between.
    fn large_questions(&self, seed: u64) -> Candidates<'_>;

    /// Says what generated questions rest on, unless the judge itself vouches for them.
    fn basis(&self) -> Option<Basis> {
        None
    }

    /// Makes a few small questions to cross-check full marks, or `None` where the problem has no means to.
    fn fresh_questions(&self, seed: u64) -> Result<Option<Vec<Question>>, Halt>;

    /// Fails if the question's answer cannot be trusted. It is called before anyone is blamed for another answer.
    fn vouch_for(&self, _question: &Question) -> Result<(), Halt> {
        Ok(())
    }

    /// Describes an illegal input that the problem's generator has made, if it has made one so far.
    fn illegal_input(&self) -> Option<Message> {
        None
    }

    /// Returns one stage of the ways to make an input smaller, or `None` after the last stage.
    fn shrink(&self, _input: &dyn Input, _stage: usize) -> Option<Candidates<'_>> {
        None
    }

    /// Returns new questions of smaller sizes, for when no single step keeps a failure.
    fn smaller_draws(&self, _input: &dyn Input, _seed: u64) -> Option<Candidates<'_>> {
        None
    }

    /// Returns the questions whose answers `stress` gathers for a diagnosis.
    fn survey(&self) -> Vec<Question> {
        Vec::new()
    }

    /// Says what is likely wrong, from the results seen and from further questions.
    fn diagnose(&self, seen: &Seen, ask: &mut Ask) -> Result<Diagnosis, Halt>;

    /// Diagnoses without running a program, where that can be done. A mistake among the `confirmed` stands
    /// if it explains all that was seen.
    fn diagnose_among(&self, _seen: &Seen, _confirmed: &[&str]) -> Option<Diagnosis> {
        None
    }

    /// Makes a whole sentence of a diagnosis.
    fn sentence(&self, diagnosis: &Diagnosis, locale: Locale) -> Option<String> {
        diagnosis.text(locale).map(str::to_owned)
    }

    fn picture(&self, _input: &dyn Input, _expected: &Value, _locale: Locale) -> Option<Picture> {
        None
    }

    /// Says what shows that these cases are only a statement's examples, if anything does.
    fn example_evidence(&self, _cases: &dyn Cases) -> Option<ExampleEvidence> {
        None
    }

    /// Adds larger cases where these are too small for a benchmark. Returns the warnings.
    fn extend_for_timing(&self, _cases: &mut Arc<dyn Cases>) -> Vec<Message> {
        Vec::new()
    }

    /// Says what a reader must know about this run's cases before trusting a score.
    fn notes(&self, _run: &Run, _locale: Locale) -> Vec<String> {
        Vec::new()
    }

    /// Returns the solvers that `builtin:NAME` can name.
    fn solvers(&self) -> Vec<Arc<dyn LocalSolver>> {
        Vec::new()
    }
}

/// The cases that were loaded, with what was wrong with the rest.
pub(crate) struct Loaded {
    pub cases: Arc<dyn Cases>,
    pub invalid: Vec<Invalid>,
    pub warnings: Vec<Message>,
    /// Every file that was read, so that no report overwrites one.
    pub files: Vec<PathBuf>,
}

/// A question is a generated input with its right answer.
#[derive(Clone, Debug)]
pub(crate) struct Question {
    pub input: SharedInput,
    pub expectation: Expectation,
}

/// There is no question where the input that was drawn is not legal.
pub(crate) type Drawn = Result<Option<Question>, Halt>;

/// Whether the calls of a problem's own programs each get fresh state.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Calls {
    Fresh,
    /// They may share a process, which is far quicker, and proves nothing.
    Shared,
}

type Make<'a> = dyn Fn(&[usize], Calls) -> Result<Vec<Option<Question>>, Halt> + Sync + 'a;

/// Candidates are numbered questions, made only when they are tried, since most never are.
pub(crate) struct Candidates<'a> {
    pub count: usize,
    /// Makes the questions with these numbers. There is none where the input is not legal.
    pub make: Box<Make<'a>>,
    /// A long stage goes on from where it last helped, and a short one starts again.
    pub resumes: bool,
}

impl<'a> Candidates<'a> {
    /// No search gets this far, and adding a batch to it cannot overflow.
    pub const ENDLESS: usize = usize::MAX / 2;

    pub fn new(
        count: usize,
        make: impl Fn(&[usize], Calls) -> Result<Vec<Option<Question>>, Halt> + Sync + 'a,
    ) -> Self {
        Self {
            count,
            make: Box::new(make),
            resumes: false,
        }
    }

    /// Suits a problem that makes its questions without calling any program.
    pub fn each(count: usize, make: impl Fn(usize) -> Option<Question> + Sync + 'a) -> Self {
        Self::new(count, move |numbers, _| {
            Ok(numbers.iter().map(|&number| make(number)).collect())
        })
    }

    pub fn question(&self, number: usize) -> Drawn {
        Ok((self.make)(&[number], Calls::Fresh)?.pop().flatten())
    }
}

/// What the answers and the legality of generated questions rest on.
pub(crate) struct Basis {
    pub reference: String,
    pub legality: Legality,
    /// The generator, the validator, or the file with the bounds.
    pub legality_file: String,
    /// Large questions are held to this limit.
    pub efficiency_limit: Option<Duration>,
}

/// The strongest thing that says of a generated input that it is legal.
#[derive(Clone, Copy, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Legality {
    Bounds,
    Generator,
    Validator,
}

pub(crate) type Seen<'a> = [(&'a dyn Input, &'a CaseResult)];
pub(crate) type Ask<'a> = dyn FnMut(&Question) -> Result<CaseResult, Halt> + 'a;

/// A local solver runs in the judge's own process. It takes cases in batches, so that the path from
/// a case to the solver has no dynamic call.
pub(crate) trait LocalSolver: Send + Sync {
    fn name(&self) -> &str;

    /// Returns what else its answers depend on. Journals store a hash of this.
    fn setting(&self) -> &str;

    fn schedule(&self, cases: &dyn Cases) -> Schedule;

    /// Makes a measured call for each case of the batch, until the run is interrupted.
    fn attempt_batch(
        &self,
        cases: &dyn Cases,
        batch: &[usize],
        limits: Limits,
        all_threads: bool,
    ) -> Vec<(Attempt, Expectation)>;

    /// Makes one measured call, unless the run is interrupted.
    fn attempt(&self, input: &dyn Input, limits: Limits) -> Option<Attempt>;

    /// Solves an input again and again without measuring, for calls that are too short to time singly.
    fn repeat(&self, input: &dyn Input, calls: u32);

    /// Says whether the problem takes its missing answers from this solver, which is not scored on those.
    fn is_reference(&self) -> bool;
}

pub(crate) struct Schedule {
    /// A thread takes this many cases at a time.
    pub batch_size: usize,
    /// These cases, in order, each get all of the threads to themselves.
    pub heavy: Vec<usize>,
}
