//! The words for what generated inputs and their answers rest on.

use std::time::Duration;

use crate::function::{Illegal, Objection};
use crate::problem::{Basis, Legality};
use crate::results::Value;
use crate::support::locale::{Locale, Worded, say};
use crate::support::text::shortened;

/// `broken_limit` is the efficiency limit, if the finding is that it was broken.
pub(crate) fn basis_of_finding(
    basis: &Basis,
    broken_limit: Option<Duration>,
    locale: Locale,
) -> Vec<String> {
    let (reference, file) = (&basis.reference, &basis.legality_file);
    let mut lines = vec![
        say!(
            locale,
            "The expected answer is that of the reference, {reference}, which may itself be wrong.",
            "기댓값은 reference({reference})가 낸 답이며, reference가 틀렸을 수도 있습니다."
        ),
        match basis.legality {
            Legality::Bounds => say!(
                locale,
                "The input is only known to be within the bounds in {file}.\nIt may be illegal: check it against the statement.",
                "이 입력은 {file}의 범위만 만족합니다.\n문제의 조건에 어긋날 수 있으니 문제와 대조해 보세요."
            ),
            Legality::Generator => say!(
                locale,
                "The input comes from the generator, {file}. No validator has checked it.",
                "이 입력은 generator({file})가 만들었고, validator로 확인하지는 않았습니다."
            ),
            Legality::Validator => say!(
                locale,
                "The validator, {file}, accepts the input.",
                "이 입력은 validator({file})를 통과했습니다."
            ),
        },
    ];
    lines.extend(broken_limit.map(|limit| efficiency(limit, locale)));
    lines
        .iter()
        .flat_map(|line| line.lines())
        .map(str::to_owned)
        .collect()
}

pub(crate) fn basis_of_search(basis: &Basis, locale: Locale) -> Vec<String> {
    let (reference, file) = (&basis.reference, &basis.legality_file);
    let mut lines = vec![
        say!(
            locale,
            "The answers were compared with those of the reference, {reference}.",
            "답은 reference({reference})의 답과 비교했습니다."
        ),
        match basis.legality {
            Legality::Bounds => say!(
                locale,
                "The inputs rest on the bounds in {file} alone, and may be unlike the site's.",
                "입력은 {file}의 범위만으로 만들었으므로 사이트의 입력과 다를 수 있습니다."
            ),
            Legality::Generator => say!(
                locale,
                "The inputs come from the generator, {file}, with no validator.",
                "입력은 generator({file})가 만들었고, validator는 없습니다."
            ),
            Legality::Validator => say!(
                locale,
                "The validator, {file}, accepted each input.",
                "모든 입력은 validator({file})를 통과했습니다."
            ),
        },
    ];
    lines.extend(
        basis
            .efficiency_limit
            .map(|limit| efficiency(limit, locale)),
    );
    lines
}

fn efficiency(limit: Duration, locale: Locale) -> String {
    let seconds = limit.as_secs_f64();
    say!(
        locale,
        "Large inputs are held to the efficiency_time_limit of {seconds} s.",
        "큰 입력에는 efficiency_time_limit인 {seconds}초를 적용합니다."
    )
}

pub(crate) fn dominant_answer(answer: &Value, percent: u64, locale: Locale) -> String {
    let answer = shortened(answer.json(), 40);
    say!(
        locale,
        "Warning: {percent}% of the inputs had the one answer {answer}, so they test little. A generator can make better ones.",
        "주의: 입력의 {percent}%에서 답이 {answer} 하나뿐이라 시험한 것이 적습니다. generator로 더 나은 입력을 만들 수 있습니다."
    )
}

impl Worded for Illegal {
    fn words(&self, locale: Locale) -> String {
        let (call, why) = (&self.call, self.objection.words(locale));
        match &self.objection {
            Objection::Outside { .. } => say!(
                locale,
                "{call} is outside [inputs]: {why}",
                "{call}이(가) [inputs]를 벗어납니다: {why}"
            ),
            Objection::Rejected { validator } => say!(
                locale,
                "the validator, {validator}, rejects {call}",
                "validator({validator})가 {call}을(를) 거부합니다"
            ),
            Objection::Crashed(_) => say!(
                locale,
                "the validator failed at {call}: {why}",
                "validator가 {call}에서 실패했습니다: {why}"
            ),
        }
    }
}

impl Worded for Objection {
    fn words(&self, locale: Locale) -> String {
        match self {
            Self::Outside { parameter, breach } => {
                let how = breach.words(locale);
                say!(locale, "in {parameter}, {how}", "{parameter}에서 {how}")
            }
            Self::Rejected { validator } => say!(
                locale,
                "{validator} rejects it",
                "{validator}이(가) 거부합니다"
            ),
            Self::Crashed(cause) => super::cause(cause, locale),
        }
    }
}
