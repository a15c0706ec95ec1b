//! The steps of `check`: the reference, the generated inputs, the submissions, and the mutants.

use std::sync::atomic::Ordering;

use super::Materials;
use super::outcome::{Checked, Gap, Remark};
use crate::contestant::Contestant;
use crate::judge::margin::{MARGIN, barely_slow, tightest};
use crate::judge::stress::{Demand, GapSearch, Mutants};
use crate::language::{BuildContext, Failure, Halt};
use crate::pipeline::error::{PipelineError, PipelineNotice};
use crate::pipeline::grade::grade;
use crate::pipeline::long_run::LongRun;
use crate::pipeline::observer::Observer;
use crate::pipeline::task::Task;
use crate::pipeline::workshop::Workshop;
use crate::problem::Legality;
use crate::results::{ExampleEvidence, Expected, Scorecard, Skipping, Verdict};
use crate::support::text::shortened;

type Graded = (Contestant<'static>, Scorecard);

pub(super) struct Steps<'a, O> {
    pub suite: &'a Task,
    pub workshop: &'a Workshop,
    pub observer: &'a O,
}

impl<O: Observer> Steps<'_, O> {
    pub fn run(
        &self,
        materials: Materials,
        given: Vec<Contestant<'static>>,
        has_mutants: bool,
        checked: &mut Checked,
    ) -> Result<(), PipelineError> {
        let (problem, remarks) = (&*self.suite.problem, &mut checked.remarks);
        self.check_cases(remarks);
        if self.suite.loaded.cases.len() == 0 {
            return Ok(());
        }
        let mut own = materials.submissions.contestants;
        for contestant in own.iter_mut().filter(|it| it.expected.is_none()) {
            self.observer
                .warning(PipelineNotice::MustPass(&contestant.name));
            contestant.expected = Some(Expected::Accepted);
        }
        let everyone = [
            Vec::from_iter(materials.reference.clone()),
            own.clone(),
            given.clone(),
        ]
        .concat();
        let limits = self.suite.rules.limits;
        let context =
            (self.workshop).context_for(&everyone, problem.signature(), limits, self.observer)?;
        let search = GapSearch::new(problem, &context);
        let can_search = materials.lack.is_none();
        remarks.extend(materials.lack.map(Remark::CannotSearch));

        let reference = self
            .graded(Vec::from_iter(materials.reference), Haste::None)?
            .pop();
        if let Some((reference, card)) = &reference {
            let is_sound = self.check_reference(card, remarks)
                && (!can_search || self.check_inputs(reference, &search, remarks)?);
            // Every other step takes the reference's word.
            if !is_sound {
                return Ok(());
            }
        }
        let own = self.check_own(own, &materials.mistakes, &context, remarks)?;
        if !can_search {
            return Ok(());
        }
        let given = self.graded(given, Haste::FirstFailure)?;
        self.find_gaps(&own, &given, &search, checked)?;
        if let Some(reference) = reference.filter(|_| has_mutants) {
            self.check_mutants(&reference, &search, checked)?;
        }
        Ok(())
    }

    fn graded(
        &self,
        contestants: Vec<Contestant<'static>>,
        haste: Haste,
    ) -> Result<Vec<Graded>, PipelineError> {
        if contestants.is_empty() {
            return Ok(Vec::new());
        }
        let skipping = Skipping {
            fail_fast: haste == Haste::FirstFailure,
            ..self.suite.rules.skipping
        };
        let task = self.suite.for_others(contestants.clone(), skipping);
        let run = grade(task, self.workshop, &LongRun::default(), self.observer)?.run;
        if run.interrupted {
            return Err(Halt::Interrupted.into());
        }
        let results = run.scorecards.iter().flat_map(|card| card.results());
        let cause = results
            .filter(|(_, result)| result.verdict == Verdict::JudgeError)
            .find_map(|(_, result)| result.detail.as_ref()?.cause.clone());
        if let Some(cause) = cause {
            return Err(Halt::from(Failure::new(cause)).into());
        }
        Ok(contestants.into_iter().zip(run.scorecards).collect())
    }

    fn check_cases(&self, remarks: &mut Vec<Remark>) {
        let loaded = &self.suite.loaded;
        loaded
            .warnings
            .iter()
            .for_each(|it| self.observer.warning(it));
        remarks.extend(loaded.invalid.iter().cloned().map(Remark::InvalidCase));
        remarks.extend((loaded.cases.len() == 0).then_some(Remark::NoCases));
        let evidence = self.suite.problem.example_evidence(&*loaded.cases);
        let is_certain = evidence.is_some_and(|it| it != ExampleEvidence::FewCases);
        remarks.extend(is_certain.then_some(Remark::OnlyExamples));
    }

    /// Loading has called the reference on each case, so its scorecard is of second calls.
    fn check_reference(&self, card: &Scorecard, remarks: &mut Vec<Remark>) -> bool {
        let cases = &*self.suite.loaded.cases;
        if let Some((index, result)) = card.failures().next() {
            let (case, result) = (cases.name(index).to_string(), result.clone());
            remarks.push(Remark::ReferenceFails { case, result });
            return false;
        }
        remarks.push(match tightest(card, cases, self.suite.rules.limits) {
            Some(timed) if timed.time * MARGIN > timed.limit => Remark::ReferenceSlow(timed),
            tightest => Remark::ReferenceAgrees {
                cases: cases.len(),
                tightest,
            },
        });
        true
    }

    /// Searching the reference itself makes every question, and asks the reference each one twice.
    fn check_inputs(
        &self,
        reference: &Contestant,
        search: &GapSearch,
        remarks: &mut Vec<Remark>,
    ) -> Result<bool, Halt> {
        let problem = &self.suite.problem;
        let (finding, coverage) = search.search(reference, Demand::Everything)?;
        if let Some(finding) = finding {
            let case = format!(
                "solution({})",
                shortened(&finding.input.arguments().join(", "), 120)
            );
            let result = finding.result;
            remarks.push(Remark::ReferenceFails { case, result });
            return Ok(false);
        }
        let legality = problem.basis().map(|basis| basis.legality);
        remarks.push(match problem.illegal_input() {
            Some(illegal) => Remark::IllegalInput(illegal),
            None => Remark::InputsTried {
                count: coverage.questions,
                has_validator: matches!(legality, Some(Legality::Validator)),
            },
        });
        let dominant = coverage.dominant_answer();
        remarks
            .extend(dominant.map(|(answer, share)| Remark::DominantAnswer(answer.clone(), share)));
        Ok(true)
    }

    fn check_own(
        &self,
        own: Vec<Contestant<'static>>,
        mistakes: &[(String, String)],
        context: &BuildContext,
        remarks: &mut Vec<Remark>,
    ) -> Result<Vec<Graded>, PipelineError> {
        let (problem, cases) = (&*self.suite.problem, &*self.suite.loaded.cases);
        // Each further timeout would cost a whole limit, and the search for gaps finds wrong answers.
        let (slow, others) = own.into_iter().partition(is_slow);
        let mut graded = self.graded(others, Haste::None)?;
        graded.extend(self.graded(slow, Haste::FirstFailure)?);
        for (contestant, card) in &graded {
            let name = contestant.name.clone();
            let expected = contestant.expected.unwrap_or(Expected::Accepted);
            if card.disappoints() {
                let mut unwanted = card
                    .failures()
                    .filter(|(_, it)| !expected.failures().contains(&it.verdict));
                let failure = unwanted
                    .next()
                    .map(|(index, it)| (cases.name(index).to_string(), it.clone()));
                remarks.push(Remark::NotAsDemanded {
                    name,
                    expected,
                    failure,
                });
                continue;
            }
            let mistake = mistakes
                .iter()
                .find(|(_, file)| *file == name)
                .map(|it| &it.0);
            let timed = match expected {
                Expected::TimeLimitExceeded => barely_slow(problem, cases, contestant, context)?,
                _ => None,
            };
            remarks.push(match timed {
                Some(timed) => Remark::BarelySlow { name, timed },
                None if mistake.is_some() && mistake != card.diagnosis.mistake.as_ref() => {
                    Remark::NotRecognised { name }
                }
                None => Remark::AsDemanded { name, expected },
            });
        }
        Ok(graded)
    }

    fn find_gaps(
        &self,
        own: &[Graded],
        given: &[Graded],
        search: &GapSearch,
        checked: &mut Checked,
    ) -> Result<(), Halt> {
        let is_suspect = |(contestant, card): &&Graded| !card.has_failed() || is_slow(contestant);
        let suspects = Vec::from_iter(own.iter().chain(given).filter(is_suspect));
        self.observer.counting(suspects.len(), |done| {
            for (contestant, card) in suspects {
                let demand = match card.has_failed() {
                    true => Demand::NoWrongAnswer,
                    false => Demand::Everything,
                };
                let name = contestant.name.clone();
                let is_right =
                    contestant.expected == Some(Expected::Accepted) || is_slow(contestant);
                match search.search(contestant, demand)? {
                    (Some(finding), _) => checked.gaps.push(Gap {
                        source: name,
                        change: None,
                        finding,
                    }),
                    (None, coverage) if is_right => {
                        let inputs = coverage.answered;
                        checked.remarks.push(Remark::Agrees { name, inputs });
                    }
                    (None, _) => {}
                }
                done.fetch_add(1, Ordering::Relaxed);
            }
            Ok::<(), Halt>(())
        })?;
        let (all, full_marks) = (given.len(), given.iter().filter(is_suspect).count());
        checked
            .remarks
            .extend((all > 0).then_some(Remark::Given { all, full_marks }));
        Ok(())
    }

    fn check_mutants(
        &self,
        (reference, card): &Graded,
        search: &GapSearch,
        checked: &mut Checked,
    ) -> Result<(), Halt> {
        let Some(mutants) = Mutants::of(reference) else {
            return Ok(());
        };
        let (tried, suite) = (mutants.count(), &*self.suite.loaded.cases);
        let known = Vec::from_iter(checked.gaps.iter().map(|gap| &gap.finding));
        let survivors = (self.observer).counting(tried, |done| {
            mutants.survivors(search, (suite, card), &known, done)
        })?;
        checked.remarks.push(Remark::Mutants { tried });
        checked
            .gaps
            .extend(survivors.into_iter().map(|survivor| Gap {
                source: reference.name.clone(),
                change: Some(survivor.change),
                finding: survivor.finding,
            }));
        Ok(())
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Haste {
    None,
    /// A contestant's first failure ends its run.
    FirstFailure,
}

/// Says whether its folder demands that it is right, but too slow.
fn is_slow(contestant: &Contestant) -> bool {
    matches!(
        contestant.expected,
        Some(Expected::TimeLimitExceeded | Expected::BruteForce)
    )
}
