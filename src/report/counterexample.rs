//! One failing case: drawn, diagnosed, and ready to paste.

use std::io::{self, Write};

use super::look::{Look, PLAIN};
use super::picture;
use super::screen::test_label;
use super::summary::mismatch_and_message;
use super::view::{View, smallest_failure};
use crate::problem::Problem;
use crate::results::picture::Picture;
use crate::results::{CaseResult, Diagnosis, Input, Scorecard, Value};
use crate::support::text::{printable, shortened};

/// Nobody pastes a longer value, and `--format json` has it whole.
pub(super) const MOST_SHOWN: usize = 2000;

pub(super) fn write_smallest(
    view: &View,
    card: &Scorecard,
    stated: Option<&str>,
    look: Look,
    out: &mut dyn Write,
) -> io::Result<()> {
    let Some((index, result)) = smallest_failure(view.run, card) else {
        return Ok(());
    };
    if let Some(shrunk) = &card.entrant.shrunk_case {
        let title = look
            .locale
            .pick("A small input that it fails", "틀리는 작은 입력");
        look.write_heading(title, out)?;
        let failure = Counterexample {
            problem: view.problem,
            input: &*shrunk.input,
            result: &shrunk.result,
            picture: None,
        };
        failure.write(look, out)?;
        return write_diagnosis(view.problem, &card.diagnosis, look, out);
    }
    let title = look
        .locale
        .pick("Smallest failing case", "가장 작은 실패 사례");
    let (label, name) = (
        test_label(view.run, index, look.locale),
        view.run.cases.name(index),
    );
    look.write_heading(&format!("{title}: {label}, {}", printable(&name)), out)?;
    let failure = Counterexample {
        problem: view.problem,
        input: view.run.cases.input(index),
        result,
        picture: view.illustrations.pictures.get(&index),
    };
    failure.write_mismatch(stated, look, out)?;
    failure.write_case(look, out)?;
    write_diagnosis(view.problem, &card.diagnosis, look, out)
}

pub(super) struct Counterexample<'a> {
    pub problem: &'a dyn Problem,
    pub input: &'a dyn Input,
    pub result: &'a CaseResult,
    pub picture: Option<&'a Picture>,
}

impl Counterexample<'_> {
    pub fn write(&self, look: Look, out: &mut dyn Write) -> io::Result<()> {
        self.write_mismatch(None, look, out)?;
        self.write_case(look, out)
    }

    fn write_mismatch(
        &self,
        stated: Option<&str>,
        look: Look,
        out: &mut dyn Write,
    ) -> io::Result<()> {
        let (mismatch, message) = mismatch_and_message(self.result, stated, look.locale);
        mismatch
            .iter()
            .chain(&message)
            .try_for_each(|line| look.write_line(PLAIN, &printable(line), out))
    }

    fn write_case(&self, look: Look, out: &mut dyn Write) -> io::Result<()> {
        if let Some(picture) = self.picture {
            picture::write(picture, look, out)?;
        }
        if self.picture.is_none() || self.input.is_within_bounds() {
            look.write_heading(
                look.locale.pick(
                    "For the site's test form",
                    "사이트의 테스트 케이스 추가 양식",
                ),
                out,
            )?;
            writeln!(
                out,
                "{}",
                test_form(self.problem, self.input, self.result.right_answer())
            )?;
        }
        Ok(())
    }
}

/// Returns a line for each argument and one for the right answer, as the site's form asks for them.
pub(super) fn test_form(problem: &dyn Problem, input: &dyn Input, expected: &Value) -> String {
    let mut rows = Vec::from_iter(problem.signature().names().zip(input.arguments()));
    rows.push(("Return", expected.to_string()));
    let width = rows.iter().map(|(name, _)| name.len()).max().unwrap_or(0);
    let lines = rows.iter().map(|(name, value)| {
        format!(
            "{name:width$}  {}",
            printable(&shortened(value, MOST_SHOWN))
        )
    });
    Vec::from_iter(lines).join("\n")
}

pub(super) fn write_diagnosis(
    problem: &dyn Problem,
    diagnosis: &Diagnosis,
    look: Look,
    out: &mut dyn Write,
) -> io::Result<()> {
    let Some(text) = problem.sentence(diagnosis, look.locale) else {
        return Ok(());
    };
    look.write_heading(look.locale.pick("Diagnosis", "진단"), out)?;
    look.write_line(PLAIN, &printable(&text), out)
}
