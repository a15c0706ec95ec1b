//! Answers many tiny inputs from one fork, class loader or context, for searches that confirm what they find.

#[cfg(all(test, target_os = "linux"))]
mod tests;

use std::time::Duration;

use super::caller::Caller;
use super::declaration::Binding;
use super::failure::Halt;
use super::program::{Freshness, Sharing};
use super::reply::{Reply, with_heading};
use super::session::{Query, Session};
use crate::results::{Ending, Input, Value, Verdict};
use crate::sandbox::{Limits, is_portable};

const MOST_INPUTS: usize = 512;
const MOST_REQUEST_BYTES: usize = 1 << 20;
/// Tests get longer, so that a busy machine cannot cut their batches short.
const MOST_CPU: Duration = Duration::from_millis(if cfg!(test) { 3000 } else { 500 });
/// A fresh call checks this many batches at first, and then one in every `CHECK_INTERVAL`.
const FIRST_CHECKS: usize = 4;
const CHECK_INTERVAL: usize = 16;
/// Sharing is cut back if this many batches stop before their second answer, and none has ever gone further.
const MOST_FALSE_STARTS: usize = 4;

/// What one caller's batches have shown so far.
#[derive(Default)]
pub(super) struct BatchHistory {
    /// The history starts again when the program's sharing changes.
    sharing: Option<Sharing>,
    /// The batches that gave two answers or more.
    useful: usize,
    false_starts: usize,
    halvings: u32,
}

impl BatchHistory {
    fn most_inputs(&self) -> usize {
        MOST_INPUTS >> self.halvings
    }

    fn record(&mut self, asked: usize, answered: usize) {
        self.useful += usize::from(answered > 1);
        self.false_starts += usize::from(asked > 1 && answered <= 1);
        // A death can take earlier answers with it. Halving the batch soon gets to the call at fault.
        self.halvings = if answered == 0 {
            (self.halvings + 1).min(MOST_INPUTS.ilog2() - 1)
        } else {
            self.halvings.saturating_sub(1)
        };
    }

    /// Notices a program that is slow to load, or whose state breaks its second call.
    fn gains_nothing(&self) -> bool {
        self.useful == 0 && self.false_starts >= MOST_FALSE_STARTS
    }
}

impl Caller {
    /// Answers for the first of `inputs`, in order, from calls that share one process and its state. They are
    /// hints, never verdicts. The only error is `Halt::Interrupted`; `call` explains an input that is left.
    pub fn call_shared(&mut self, inputs: &[&dyn Input]) -> Result<Vec<Value>, Halt> {
        let sharing = self.program.sharing();
        if inputs.is_empty() || !self.can_share() {
            return Ok(Vec::new());
        }
        if self.batches.sharing != Some(sharing) {
            self.batches = BatchHistory {
                sharing: Some(sharing),
                ..BatchHistory::default()
            };
        }
        let inputs = &inputs[..inputs.len().min(self.batches.most_inputs())];
        let answers = match self.run_batch(inputs, sharing) {
            Ok(answers) => answers,
            Err(Halt::Interrupted) => return Err(Halt::Interrupted),
            Err(Halt::Failed(_)) => Vec::new(),
        };
        self.batches.record(inputs.len(), answers.len());
        if self.batches.gains_nothing() || self.shows_state(inputs, &answers)? {
            self.program
                .share_at_most(match (sharing, self.program.freshness) {
                    (Sharing::State, Freshness::Reload) => Sharing::Runtime,
                    _ => Sharing::Nothing,
                });
            return Ok(Vec::new());
        }
        Ok(answers)
    }

    /// From now on, `call_shared` gives nothing for this program, on every thread.
    pub fn stop_sharing(&self) {
        self.program.share_at_most(Sharing::Nothing);
    }

    pub fn can_share(&self) -> bool {
        self.program.sharing() != Sharing::Nothing
            && (self.is_warm() || is_portable() && self.program.freshness != Freshness::Exec)
            && !self.program.returns_bare_array
    }

    /// A failure means that the program did not start.
    fn run_batch(&mut self, inputs: &[&dyn Input], sharing: Sharing) -> Result<Vec<Value>, Halt> {
        let case_limits = inputs.iter().map(|&input| self.limits_for(query(input)));
        let cpu = case_limits.fold(MOST_CPU, |least, limits| least.min(limits.cpu));
        let limits = Limits::new(cpu, self.limits_for(query(inputs[0])).memory_bytes);
        // The harness stops well before the judge would, so that it lives to send its answers.
        let (count, body) = encode_batch(inputs, &self.program.binding, cpu / 2);
        if count == 0 {
            return Ok(Vec::new());
        }
        let mode = if sharing == Sharing::State {
            "shared"
        } else {
            "reloaded"
        };
        let request = with_heading(mode, body, &self.program.binding);
        let mut session = match self.warm.take() {
            Some(mut session) if is_portable() => {
                session.running.send(request.clone());
                session
            }
            Some(session) => session,
            None => Session::start(&self.program, &self.host, || request.clone())?,
        };
        // On a portable system, no process forks or is used for anything but batches.
        if !session.is_reusable && !is_portable() {
            self.stop_sharing();
            return Ok(Vec::new());
        }
        let answers = session.call_batch(request, count, limits);
        self.warm = session.is_reusable.then_some(session);
        answers
    }

    /// Now and then, compares the last answer with a fresh call's.
    fn shows_state(&mut self, inputs: &[&dyn Input], answers: &[Value]) -> Result<bool, Halt> {
        let useful = self.batches.useful;
        let is_due = useful <= FIRST_CHECKS || useful.is_multiple_of(CHECK_INTERVAL);
        if answers.len() < 2 || !is_due {
            return Ok(false);
        }
        let last = answers.len() - 1;
        match self.call(query(inputs[last])) {
            Ok(call) => Ok(call.attempt.ending != Ending::Answered(answers[last].clone())),
            Err(Halt::Interrupted) => Err(Halt::Interrupted),
            Err(Halt::Failed(_)) => Ok(true),
        }
    }
}

fn query(input: &dyn Input) -> Query<'_> {
    Query {
        input,
        expected: None,
    }
}

/// Returns how many of the inputs fit in a request, and that request's bytes.
fn encode_batch(inputs: &[&dyn Input], binding: &Binding, deadline: Duration) -> (usize, Vec<u8>) {
    let (mut count, mut body) = (0, vec![0; 4]);
    // A timer that is set to zero never rings.
    body.extend((deadline.as_millis().max(1) as u32).to_le_bytes());
    for &input in inputs {
        let start = body.len();
        binding.encode(input, &mut body);
        if body.len() > MOST_REQUEST_BYTES {
            body.truncate(start);
            break;
        }
        count += 1;
    }
    body[..4].copy_from_slice(&(count as u32).to_le_bytes());
    (count, body)
}

impl Session {
    fn call_batch(
        &mut self,
        request: Vec<u8>,
        count: usize,
        limits: Limits,
    ) -> Result<Vec<Value>, Halt> {
        let forks = self.program.freshness == Freshness::Fork;
        self.running.begin(limits, forks.into());
        self.send_request(request);
        self.is_reusable = false;
        let mut values = Vec::with_capacity(count);
        let peak = loop {
            match self.next_reply()? {
                Ok(Reply::Returned { value, .. }) if values.len() < count => {
                    values.push(value.ok())
                }
                // An ordinary call will meet the same trouble, and report it.
                Ok(Reply::Error(_) | Reply::NoSolution) => {}
                // Of the harnesses that read a file, only the forking interpreter's waits for more.
                Ok(Reply::Done { spent, .. }) if is_portable() => {
                    self.is_reusable = forks && !self.program.is_forking_binary() && !spent;
                    break None;
                }
                Ok(Reply::Done { child, spent }) => {
                    let peak = child.map_or_else(|| self.running.take_peak(), |(_, it)| Some(it));
                    self.running.take_output();
                    self.is_reusable = !spent && self.is_clean(peak);
                    break peak;
                }
                Ok(Reply::Cold) => {
                    self.program.share_at_most(Sharing::Nothing);
                    break None;
                }
                Err(failure) if failure.verdict() == Verdict::Memory => return Ok(Vec::new()),
                _ => break None,
            }
        };
        // Nothing tells which of the calls took the memory.
        if peak > Some(limits.memory_bytes) {
            return Ok(Vec::new());
        }
        Ok(values.into_iter().map_while(|value| value).collect())
    }
}
