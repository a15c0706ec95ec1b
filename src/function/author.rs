//! The author's reference, validator and generator. They run as submissions do, but a failure is the problem's.

use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, OnceLock};
use std::time::{Duration, Instant};

use super::arguments::Arguments;
use crate::language::{BuildContext, Caller, Failure, Halt, Language, Program, Query, Submission};
use crate::results::{Cause, Detail, Ending, Expectation, Fault, JudgeFault, Signature, Value};
use crate::support::encoding::decode_lossy;
use crate::support::sync::locked;
use crate::support::text::{io_cause, shortened};

pub(super) struct AuthorProgram {
    /// Each thread of the pool has a caller, made on its first call.
    callers: Vec<Mutex<Option<Caller>>>,
    /// It is built on its first call, since most commands need only some of the programs.
    built: OnceLock<Result<(Submission, Arc<Program>), Halt>>,
    context: Arc<BuildContext>,
    pub role: &'static str,
    pub path: PathBuf,
    pub signature: Arc<Signature>,
}

impl AuthorProgram {
    pub fn new(
        role: &'static str,
        path: &Path,
        signature: Signature,
        context: &Arc<BuildContext>,
    ) -> Self {
        Self {
            callers: (0..rayon::current_num_threads())
                .map(|_| Mutex::default())
                .collect(),
            built: OnceLock::new(),
            context: Arc::clone(context),
            role,
            path: path.to_owned(),
            signature: Arc::new(signature),
        }
    }

    fn build(&self) -> Result<(Submission, Arc<Program>), Halt> {
        let bytes = std::fs::read(&self.path).map_err(|error| Fault::Refused {
            text: io_cause(&error),
        })?;
        let language =
            Language::of(&self.path.to_string_lossy()).expect("the definition was checked");
        if language.returns_bare_arrays && self.signature.returns.is_array() {
            return Err(Fault::Refused {
                text: "an array that it returns has no length, so it cannot supply answers; write it in another language".to_owned(),
            }.into());
        }
        let submission =
            Submission::Source(language, Ok(decode_lossy(&bytes).0.replace("\r\n", "\n")));
        let program = self.context.build(&submission, &self.signature)?;
        Ok((submission, program))
    }

    /// The outer error means that no call can work, and the inner one that this call failed.
    pub fn try_call(&self, arguments: &Arguments) -> Result<Result<Value, Cause>, Halt> {
        let unusable = |halt: Halt| halt.map(|failure| self.blamed(failure.cause, None));
        let (_, program) = self
            .built
            .get_or_init(|| self.build())
            .as_ref()
            .map_err(|halt| unusable(halt.clone()))?;
        let mut caller = locked(&self.callers[rayon::current_thread_index().unwrap_or(0)]);
        let caller = caller.get_or_insert_with(|| Caller::new(Arc::clone(program), &self.context));
        let query = Query {
            input: arguments,
            expected: None,
        };
        let attempt = caller.call(query).map_err(unusable)?.attempt;
        Ok(match attempt.ending {
            Ending::Answered(value) => Ok(value),
            _ => Err(attempt
                .detail
                .and_then(|detail| detail.cause.clone())
                .unwrap_or(Fault::NoOutput { wanted: None }.into())),
        })
    }

    pub fn call(&self, arguments: &Arguments) -> Result<Value, Halt> {
        self.try_call(arguments)?
            .map_err(|cause| self.blamed(cause, Some(arguments)).into())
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
        self.path.display().to_string()
    }

    /// Makes a failure of this program the judge's, so that it counts against no student.
    pub fn blamed(&self, cause: Cause, arguments: Option<&Arguments>) -> Failure {
        let (file, mut detail) = (self.file(), Detail::of(cause.clone()));
        if let Some(Ok((submission, _))) = self.built.get() {
            submission.put_name_in(&file, &mut detail);
        }
        let (role, why) = (
            self.role.to_owned(),
            Box::new(detail.cause.unwrap_or(cause)),
        );
        let fault = JudgeFault::AuthorProgram {
            role,
            file,
            call: arguments.map(Arguments::call),
            why,
        };
        Failure::new(Cause::Judge {
            fault,
            limits: Vec::new(),
        })
    }
}
