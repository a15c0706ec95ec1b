//! The author's reference, validator, generator and wrong solutions. They run as submissions do, but a failure is the problem's.

use std::path::Path;
use std::sync::{Arc, Mutex, OnceLock};
use std::time::{Duration, Instant};

use super::arguments::Arguments;
use super::definition::Definition;
use crate::language::{BuildContext, Caller, Failure, Halt, Language, Program, Query, Submission};
use crate::problem::Calls;
use crate::results::{
    Cause, Detail, Ending, Expectation, Fault, Input, JudgeFault, Signature, Value,
};
use crate::sandbox::is_portable;
use crate::support::encoding::decode_lossy;
use crate::support::sync::locked;
use crate::support::text::{io_cause, shortened};

pub(super) struct AuthorProgram {
    /// Each thread of the pool has a caller, made on its first call.
    callers: Vec<Mutex<Option<Caller>>>,
    source: Result<Submission, Fault>,
    /// It is built on its first call, since most commands need only some of the programs.
    built: OnceLock<Result<Arc<Program>, Halt>>,
    context: Arc<BuildContext>,
    pub role: &'static str,
    /// Messages call its file by this name.
    file: String,
    pub signature: Arc<Signature>,
}

impl AuthorProgram {
    pub fn new(
        role: &'static str,
        path: &Path,
        definition: &Definition,
        signature: Signature,
        context: &Arc<BuildContext>,
    ) -> Self {
        Self {
            callers: (0..rayon::current_num_threads())
                .map(|_| Mutex::default())
                .collect(),
            source: read(path, &signature),
            built: OnceLock::new(),
            context: Arc::clone(context),
            role,
            file: definition.shown(path),
            signature: Arc::new(signature),
        }
    }

    /// Replaces the source and its signature, if `adapt` has another form of it, and says whether it had.
    pub fn adapt(
        &mut self,
        adapt: impl FnOnce(&Language, &str) -> Option<String>,
        signature: Signature,
    ) -> bool {
        let Ok(Submission::Source(language, Ok(source))) = &mut self.source else {
            return false;
        };
        let Some(adapted) = adapt(language, source) else {
            return false;
        };
        (*source, self.signature) = (adapted, Arc::new(signature));
        true
    }

    /// Lends this thread's caller. An error from `work` means that no call can work.
    fn with_caller<T>(&self, work: impl FnOnce(&mut Caller) -> Result<T, Halt>) -> Result<T, Halt> {
        let unusable = |halt: Halt| halt.map(|failure| self.blamed(failure.cause, None));
        let build = || {
            self.context
                .build(self.source.as_ref().map_err(Fault::clone)?, &self.signature)
        };
        let program = self.built.get_or_init(build).clone().map_err(unusable)?;
        let mut caller = locked(&self.callers[rayon::current_thread_index().unwrap_or(0)]);
        let caller = caller.get_or_insert_with(|| Caller::new(program, &self.context));
        // An efficiency limit is for submissions.
        caller.limits = Some(self.context.host.settings.limits);
        work(caller).map_err(unusable)
    }

    /// The outer error means that no call can work, and the inner one that this call failed.
    pub fn try_call(&self, arguments: &Arguments) -> Result<Result<Value, Cause>, Halt> {
        let query = Query {
            input: arguments,
            expected: None,
        };
        let attempt = self.with_caller(|caller| caller.call(query))?.attempt;
        Ok(match attempt.ending {
            Ending::Answered(value) => Ok(value),
            _ => Err(attempt
                .detail
                .and_then(|detail| detail.cause.clone())
                .unwrap_or(Fault::NoOutput { wanted: None }.into())),
        })
    }

    /// Does what [`Self::try_call`] does, for each input. A failure always comes from a call with fresh state.
    pub fn try_all(
        &self,
        inputs: &[&Arguments],
        calls: Calls,
    ) -> Result<Vec<Result<Value, Cause>>, Halt> {
        let mut answers = Vec::with_capacity(inputs.len());
        while answers.len() < inputs.len() {
            // One input gains nothing from a batch, unless a fresh call would start a process.
            if calls == Calls::Shared && (inputs.len() - answers.len() > 1 || is_portable()) {
                let rest =
                    Vec::from_iter(inputs[answers.len()..].iter().map(|&it| it as &dyn Input));
                answers.extend(
                    self.with_caller(|caller| caller.call_shared(&rest))?
                        .into_iter()
                        .map(Ok),
                );
            }
            if let Some(next) = inputs.get(answers.len()) {
                answers.push(self.try_call(next)?);
            }
        }
        Ok(answers)
    }

    pub fn call(&self, arguments: &Arguments) -> Result<Value, Halt> {
        self.try_call(arguments)?
            .map_err(|cause| self.blamed(cause, Some(arguments.call())).into())
    }

    /// Fails if another call gives another answer. A slow call is repeated only once.
    pub fn check_steady(
        &self,
        arguments: &Arguments,
        first: &Expectation,
        calls: usize,
    ) -> Result<(), Halt> {
        const PATIENCE: Duration = Duration::from_millis(200);
        let started = Instant::now();
        for _ in 0..calls {
            let second = self.call(arguments)?;
            if first.difference(&second).is_some() {
                let answers =
                    [&first.answer, &second].map(|it| shortened(it.json(), 40).into_owned());
                let (file, call) = (self.file(), arguments.call());
                let fault = JudgeFault::UnsteadyReference {
                    file,
                    call,
                    answers,
                };
                return Err(Failure::new(Cause::Judge {
                    fault,
                    limits: Vec::new(),
                })
                .into());
            }
            if started.elapsed() > PATIENCE {
                break;
            }
        }
        Ok(())
    }

    pub fn file(&self) -> String {
        self.file.clone()
    }

    /// Makes a failure of this program the judge's, so that it counts against no student.
    pub fn blamed(&self, cause: Cause, call: Option<String>) -> Failure {
        let (file, mut detail) = (self.file(), Detail::of(cause.clone()));
        if let Ok(submission) = &self.source {
            submission.put_name_in(&file, &mut detail);
        }
        let (role, why) = (
            self.role.to_owned(),
            Box::new(detail.cause.unwrap_or(cause)),
        );
        let fault = JudgeFault::AuthorProgram {
            role,
            file,
            call,
            why,
        };
        Failure::new(Cause::Judge {
            fault,
            limits: Vec::new(),
        })
    }
}

fn read(path: &Path, signature: &Signature) -> Result<Submission, Fault> {
    let bytes = std::fs::read(path).map_err(|error| Fault::Refused {
        text: io_cause(&error),
    })?;
    let language = Language::of(&path.to_string_lossy()).expect("the definition was checked");
    if language.returns_bare_arrays && signature.returns.is_array() {
        return Err(Fault::BareArray);
    }
    Ok(Submission::Source(
        language,
        Ok(decode_lossy(&bytes).0.replace("\r\n", "\n")),
    ))
}
