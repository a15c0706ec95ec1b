//! Matches a contestant's answers with a problem's known mistakes. A mistake is named only when it alone
//! agrees with every answer seen, and then also on new inputs, some of which were chosen to refute it.

use crate::language::Halt;
use crate::problem::{Ask, Question, Seen};
use crate::results::{CaseResult, Expectation, Input, Value, Verdict};

/// Probes on which the suspect errs, and others. A wrong suspect would have to predict them all.
const TELLING_PROBES: usize = 30;
const GENERAL_PROBES: usize = 120;
/// A rare mistake shows on few probes. With fewer than these, nothing has tried to refute it.
const LEAST_TELLING_PROBES: usize = 2;
/// A second fault may keep one call in this many from answering without hiding the first.
const CALLS_FOR_ONE_SILENCE: usize = 10;

/// A problem's known mistakes, as numbered suspects. Several suspects may be variants of one mistake.
pub(crate) trait KnownMistakes {
    fn suspects(&self) -> usize;

    fn name(&self, suspect: usize) -> &str;

    /// Returns the suspect's answer, unless it has nothing to say about this input.
    fn answer(&self, suspect: usize, input: &dyn Input) -> Result<Option<Expectation>, Halt>;

    /// Returns a question that is in no suite, or `None` after the last.
    fn probe(&self, number: usize) -> Result<Option<&Question>, Halt>;
}

/// These are the suspects that every answer so far agrees with.
pub(crate) struct Suspects<'a> {
    known: &'a dyn KnownMistakes,
    left: Vec<usize>,
}

impl<'a> Suspects<'a> {
    pub fn all(known: &'a dyn KnownMistakes) -> Self {
        let left = (0..known.suspects()).collect();
        Self { known, left }
    }

    pub fn named(mut self, names: &[&str]) -> Self {
        (self.left).retain(|&suspect| names.contains(&self.known.name(suspect)));
        self
    }

    fn filtered(&self, is_kept: impl Fn(usize) -> Result<bool, Halt>) -> Result<Vec<usize>, Halt> {
        let kept = |&suspect: &usize| is_kept(suspect).map(|yes| yes.then_some(suspect));
        (self.left.iter().map(kept).filter_map(Result::transpose)).collect()
    }

    /// Says whether the suspect gives this answer, or `None` if it gives none.
    fn gives(
        &self,
        suspect: usize,
        input: &dyn Input,
        value: &Value,
    ) -> Result<Option<bool>, Halt> {
        let own = self.known.answer(suspect, input)?;
        Ok(own.map(|own| own.difference(value).is_none()))
    }

    /// A call that gave no answer says nothing about the answers.
    fn hear(&mut self, input: &dyn Input, result: &CaseResult) -> Result<(), Halt> {
        if let Some(given) = kept_answer(result) {
            self.left = self.filtered(|it| Ok(self.gives(it, input, given)? != Some(false)))?;
        }
        Ok(())
    }

    /// Keeps those that agree with every answer seen, and give at least one of the wrong ones.
    pub fn explaining(mut self, seen: &Seen) -> Result<Self, Halt> {
        let is_wrong = |(_, result): &&(_, &CaseResult)| {
            result.verdict != Verdict::Pass
                && kept_answer(result).is_some_and(|given| given != result.right_answer())
        };
        let (wrong, others): (Vec<_>, Vec<_>) = seen.iter().partition(is_wrong);
        // The wrong answers remove most suspects, which makes the rest cheap.
        for &(input, result) in &wrong {
            self.hear(input, result)?;
        }
        self.left = self.filtered(|suspect| {
            let answers = wrong
                .iter()
                .map(|&(input, _)| self.known.answer(suspect, input));
            let first = answers.filter_map(Result::transpose).next();
            Ok(first.transpose()?.is_some())
        })?;
        for (input, result) in others {
            self.hear(input, result)?;
        }
        Ok(self)
    }

    /// Returns a suspect, if all that are left are of one mistake.
    pub fn only_one(&self) -> Option<usize> {
        let first = *self.left.first()?;
        let is_same = |&suspect: &usize| self.known.name(suspect) == self.known.name(first);
        self.left.iter().all(is_same).then_some(first)
    }

    pub fn confirm(mut self, ask: &mut Ask) -> Result<Option<usize>, Halt> {
        let (mut telling, mut silences) = (0, 0);
        for number in 0.. {
            let is_settled =
                number >= GENERAL_PROBES && self.only_one().is_some() && telling >= TELLING_PROBES;
            if self.left.is_empty() || is_settled {
                break;
            }
            let Some(probe) = self.known.probe(number)? else {
                break;
            };
            let (input, right) = (&*probe.input, &probe.expectation.answer);
            let errs = |suspect| Ok(self.gives(suspect, input, right)? == Some(false));
            let erring = self.filtered(errs)?.len();
            let separates = erring > 0 && erring < self.left.len();
            if number < GENERAL_PROBES || separates || erring > 0 && telling < TELLING_PROBES {
                let result = ask(probe)?;
                let is_silent = kept_answer(&result).is_none();
                silences += usize::from(is_silent && !input.is_special());
                if result.verdict == Verdict::Timeout
                    || silences * CALLS_FOR_ONE_SILENCE > GENERAL_PROBES
                {
                    return Ok(None);
                }
                telling += usize::from(!is_silent && erring == self.left.len());
                self.hear(input, &result)?;
            }
        }
        Ok(self.only_one().filter(|_| telling >= LEAST_TELLING_PROBES))
    }
}

/// A result does not keep a large answer.
fn kept_answer(result: &CaseResult) -> Option<&Value> {
    result.given_answer().filter(|it| !it.is_omitted())
}
