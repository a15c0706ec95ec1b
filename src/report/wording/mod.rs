//! Puts causes into words, in English and in Korean. No other module words a failure.

mod basis;
mod bounds;
mod case_file;
mod check;
mod command;
mod comparison;
mod course;
mod definition;
mod fault;
mod fresh_check;
mod function_cases;
mod judge_fault;
mod likely_cause;
mod lock_and_key;
mod omission;
mod pipeline;
mod review;
mod roster;
mod saved;
mod scaffold;
mod set;
mod statement;
mod suite;
mod taken;
mod text;

pub(crate) use basis::{basis_of_finding, basis_of_search, dominant_answer};
pub(crate) use check::check_conclusion;
pub(crate) use command::CommandMessage;
pub(crate) use fresh_check::{broken_check, unchecked};
pub(crate) use likely_cause::likely_cause;
pub(crate) use omission::omission;
pub(crate) use pipeline::no_sandbox_advice;
pub(crate) use review::{comment, counted_file, for_student, note, problem_grade, recorded_grade};
pub(crate) use set::state_of_set;
pub(crate) use taken::{cells_left_out, taken};

use crate::results::{CaseResult, Cause, Detail, Fault, Verdict};
use crate::support::locale::{Locale, say};

impl CaseResult {
    /// More about a failure, such as a panic's text.
    pub fn message(&self) -> Option<&str> {
        // The library runs solvers in its own process, where these are the only causes with a message.
        match self.detail.as_ref()?.cause.as_ref()?.fault()? {
            Fault::Raised { text } => Some(text),
            Fault::FalsePlacement => Some(fault::false_placement(Locale::English)),
            _ => None,
        }
    }
}

pub(crate) fn verdict(verdict: Verdict, locale: Locale) -> &'static str {
    match verdict {
        Verdict::Pass => locale.pick("pass", "통과"),
        Verdict::Wrong => locale.pick("wrong", "오답"),
        Verdict::Timeout => locale.pick("timeout", "시간 초과"),
        Verdict::Memory => locale.pick("memory", "메모리 초과"),
        Verdict::Crash => locale.pick("crash", "런타임 에러"),
        Verdict::CompileError => locale.pick("compile error", "컴파일 에러"),
        Verdict::Skipped => locale.pick("skipped", "건너뜀"),
        Verdict::Unscored => locale.pick("unscored", "채점 제외"),
        Verdict::JudgeError => locale.pick("judge error", "채점 오류"),
    }
}

/// One line on a cause. There is none where the verdict or the signal says it all.
fn explanation(cause: &Cause, locale: Locale) -> Option<String> {
    match cause {
        Cause::Submission(fault) => fault::fault(fault, locale),
        Cause::Judge { fault, limits } => {
            Some(judge_fault::judge_fault(fault, locale) + &judge_fault::limits(limits, locale))
        }
    }
}

/// One line on any cause.
pub(crate) fn cause(cause: &Cause, locale: Locale) -> String {
    explanation(cause, locale)
        .or_else(|| fault::signal(cause.fault()?))
        .unwrap_or_else(|| verdict(cause.verdict(), locale).to_owned())
}

/// The site's words for a death by signal, which are the same in both languages.
pub(crate) fn signal(detail: &Detail) -> Option<String> {
    match &detail.cause {
        Some(cause) => fault::signal(cause.fault()?),
        None => detail.stored.signal.clone(),
    }
}

/// One line that says more than the verdict does.
pub(crate) fn detail(detail: &Detail, its_verdict: Verdict, locale: Locale) -> Option<String> {
    let observed = observed(detail, its_verdict, locale);
    let Some(likely) = &detail.likely_cause else {
        return observed;
    };
    let likely = likely_cause(likely, locale);
    Some(match observed {
        Some(observed) => format!("{observed}; {likely}"),
        None => likely,
    })
}

fn observed(detail: &Detail, its_verdict: Verdict, locale: Locale) -> Option<String> {
    let own = match (&detail.cause, &detail.chosen_class) {
        (Some(cause), _) => explanation(cause, locale),
        (None, Some(class)) => Some(say!(
            locale,
            "several classes define `solution`; {class}'s was called",
            "`solution`을 정의한 클래스가 여러 개여서 {class}의 것을 호출했습니다"
        )),
        (None, None) => detail.stored.message.clone(),
    };
    if let Some(checked) = &detail.checked {
        return Some(own.map_or_else(|| checked.clone(), |own| format!("{own}; {checked}")));
    }
    if own.is_some() || !detail.before_call {
        return own;
    }
    let its_verdict = detail.cause.as_ref().map_or(its_verdict, Cause::verdict);
    let how = signal(detail).unwrap_or_else(|| verdict(its_verdict, locale).to_owned());
    Some(say!(
        locale,
        "it failed before `solution` was called ({how})",
        "`solution`을 호출하기 전에 실패했습니다 ({how})"
    ))
}

pub(crate) fn message(result: &CaseResult, locale: Locale) -> Option<String> {
    detail(result.detail.as_ref()?, result.verdict, locale)
}

/// Returns a trace without the line that `message` starts by quoting.
pub(super) fn unquoted(trace: &str, message: &str) -> String {
    let is_quoted = |line: &str| line.contains(char::is_alphabetic) && message.starts_with(line);
    Vec::from_iter(trace.lines().filter(|line| !is_quoted(line))).join("\n")
}

/// All that is known of a failure: what was printed, the trace, and whatever the judge has to add.
pub(crate) fn in_full(failure: &Detail, its_verdict: Verdict, locale: Locale) -> String {
    let message = observed(failure, its_verdict, locale);
    let likely = failure
        .likely_cause
        .as_ref()
        .map(|cause| likely_cause(cause, locale));
    // A message that only quotes the trace adds nothing to it.
    let is_quotation = match failure.cause.as_ref().map(Cause::fault) {
        None | Some(Some(Fault::Refused { .. } | Fault::Raised { .. })) => failure.trace.is_some(),
        Some(_) => false,
    };
    let message = if is_quotation { None } else { message };
    let trace = (failure.trace.as_deref())
        .map(|trace| unquoted(trace, message.as_deref().unwrap_or_default()));
    let (output, trace, message) = (
        failure.output.as_deref(),
        trace.as_deref(),
        message.as_deref(),
    );
    let parts = match its_verdict {
        Verdict::JudgeError => [message, trace, output],
        _ => [output, trace, message],
    };
    parts
        .into_iter()
        .chain([likely.as_deref()])
        .flatten()
        .map(str::trim_end)
        .collect::<Vec<_>>()
        .join("\n")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::results::JudgeFault;
    use crate::support::ulimit::{Resource, Ulimit};

    #[test]
    fn a_judge_error_names_its_inner_cause_and_the_limit_in_both_languages() {
        let why = Box::new(Fault::Signalled { signal: 11 }.into());
        let limits = vec![Ulimit {
            resource: Resource::Stack,
            value: 8 << 20,
        }];
        let failure = Cause::Judge {
            fault: JudgeFault::Limited { why },
            limits,
        };
        assert_eq!(
            cause(&failure, Locale::English),
            "a limit of this machine may have stopped it: signal: segmentation fault (core dumped); raise `ulimit -s` (now 8 MB)"
        );
        let korean = cause(&failure, Locale::Korean);
        assert!(
            korean.contains("제한") && korean.contains("`ulimit -s` (현재 8 MB)"),
            "{korean}"
        );
    }

    #[test]
    fn stored_words_are_shown_only_without_a_cause() {
        let mut stored: Detail =
            serde_json::from_str(r#"{"message": "old", "signal": "signal: killed"}"#).unwrap();
        let words = |stored: &Detail| {
            (
                detail(stored, Verdict::Crash, Locale::Korean),
                signal(stored),
            )
        };
        assert_eq!(
            words(&stored),
            (Some("old".into()), Some("signal: killed".into()))
        );
        stored.cause = Some(Fault::Exited { status: 3 }.into());
        assert_eq!(
            words(&stored),
            (
                Some("답을 내지 않고 종료 코드 3(으)로 끝났습니다".into()),
                None
            )
        );
    }
}
