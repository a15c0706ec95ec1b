//! The words for what a submission did wrong.

use crate::results::{Difference, Fault};
use crate::support::locale::{Locale, say};
use crate::support::signal;

pub(super) fn false_placement(locale: Locale) -> &'static str {
    locale.pick(
        "the placement that it gave does not open the lock",
        "답으로 낸 배치로는 자물쇠가 열리지 않습니다",
    )
}

/// Gives `None` where the verdict or the signal says it all.
pub(super) fn fault(fault: &Fault, locale: Locale) -> Option<String> {
    Some(match fault {
        Fault::TimeLimit
        | Fault::MemoryLimit
        | Fault::AllocationRefused
        | Fault::Signalled { .. } => return None,
        Fault::Refused { text } | Fault::Raised { text } => text.clone(),
        Fault::EmptyFile => say!(locale, "the file is empty", "파일이 비어 있습니다"),
        Fault::BinaryFile => {
            say!(
                locale,
                "the file is binary, not source code",
                "소스 코드가 아닌 바이너리 파일입니다"
            )
        }
        Fault::FileTooLarge => say!(
            locale,
            "the file is larger than 1 MB",
            "파일이 1 MB보다 큽니다"
        ),
        Fault::MissingLibrary { text } => {
            say!(
                locale,
                "{text} (only the standard library is supplied)",
                "{text} (표준 라이브러리만 제공됩니다)"
            )
        }
        Fault::NoFunction { signature } => say!(
            locale,
            "the file defines no function `{signature}` at its top level",
            "파일의 최상위에 `{signature}` 함수가 없습니다"
        ),
        Fault::NoMethod { signature } => {
            say!(
                locale,
                "no class has a method `{signature}`",
                "`{signature}` 메서드가 있는 클래스가 없습니다"
            )
        }
        Fault::NoSolution { signature } => say!(
            locale,
            "the file defines no `solution` that can be called as `{signature}`",
            "파일에 `{signature}` 형태로 호출할 수 있는 `solution`이 없습니다"
        ),
        Fault::CompilerTime { seconds } => {
            say!(
                locale,
                "the compiler was stopped after {seconds} seconds",
                "컴파일이 {seconds}초를 넘겨 중단했습니다"
            )
        }
        Fault::CompilerMemory { megabytes } => say!(
            locale,
            "the compiler was stopped at {megabytes} MB of memory",
            "컴파일에 메모리를 {megabytes} MB 넘게 써서 중단했습니다"
        ),
        Fault::CompilerOverran => say!(
            locale,
            "the compiler was stopped for writing or starting too much",
            "컴파일러가 파일이나 프로세스를 너무 많이 만들어 중단했습니다"
        ),
        Fault::NotAnAnswer { text, wanted, why } => {
            let why = why
                .as_ref()
                .map_or(String::new(), |why| format!(" ({why})"));
            match wanted {
                Some(wanted) => say!(
                    locale,
                    "it returned {text}, not a value of type {wanted}{why}",
                    "{wanted} 타입이 아닌 값을 반환했습니다: {text}{why}"
                ),
                None => say!(
                    locale,
                    "it returned {text}, not true or false",
                    "true나 false가 아닌 값을 반환했습니다: {text}"
                ),
            }
        }
        Fault::Differs(difference) => differs(difference, locale),
        Fault::BareArray => say!(
            locale,
            "an array that it returns has no length, so it cannot supply answers; write it in another language",
            "반환하는 배열에 길이가 없어 답을 낼 수 없습니다; 다른 언어로 작성하세요"
        ),
        Fault::NotArguments { text, names, why } => {
            let why = why
                .as_ref()
                .map_or(String::new(), |why| format!("; {}", why.text(locale)));
            say!(
                locale,
                "it must return the arguments as the list [{names}], but returned {text}{why}",
                "인자를 [{names}] 목록으로 반환해야 하는데 {text}을(를) 반환했습니다{why}"
            )
        }
        Fault::NoOutput { wanted: None } => say!(
            locale,
            "it returned nothing, not true or false",
            "아무 답도 출력하지 않았습니다"
        ),
        Fault::NoOutput {
            wanted: Some(wanted),
        } => say!(
            locale,
            "it returned nothing, not a value of type {wanted}",
            "{wanted} 타입의 답을 출력하지 않았습니다"
        ),
        Fault::AnswerTooLarge { megabytes } => say!(
            locale,
            "its answer is larger than {megabytes} MB as JSON",
            "답이 JSON으로 {megabytes} MB보다 큽니다"
        ),
        Fault::FalsePlacement => false_placement(locale).to_owned(),
        Fault::Asleep => say!(
            locale,
            "it was asleep or waiting for too long",
            "너무 오래 잠들거나 기다렸습니다"
        ),
        Fault::Unanswered { seconds } => say!(
            locale,
            "it had not answered after {seconds:.1} seconds, when the budget ended",
            "탐색 시간이 끝날 때까지 {seconds:.1}초 동안 답하지 않았습니다"
        ),
        Fault::LargeGlobals => say!(
            locale,
            "its global variables are too large",
            "전역 변수가 너무 큽니다"
        ),
        Fault::Uncaught { text } => say!(
            locale,
            "uncaught exception {text}",
            "처리하지 않은 예외 {text}"
        ),
        Fault::MissingModule { text } => {
            say!(
                locale,
                "{text} (only numpy is supplied)",
                "{text} (외부 모듈은 numpy만 제공됩니다)"
            )
        }
        Fault::Exited { status } => say!(
            locale,
            "it exited with status {status} and no answer",
            "답을 내지 않고 종료 코드 {status}(으)로 끝났습니다"
        ),
        Fault::FileHidden { status, text } => say!(
            locale,
            "it exited with status {status} and no answer: {text}; the sandbox hides files that --allow-read does not name",
            "답을 내지 않고 종료 코드 {status}(으)로 끝났습니다: {text}; 샌드박스는 --allow-read로 지정하지 않은 파일을 숨깁니다"
        ),
        Fault::TooManyProcesses => {
            say!(
                locale,
                "it started too many processes or threads",
                "프로세스나 스레드를 너무 많이 만들었습니다"
            )
        }
        Fault::ScratchFull => say!(
            locale,
            "it wrote too much to its scratch space",
            "작업 폴더에 너무 많이 썼습니다"
        ),
        Fault::StrayReply => {
            say!(
                locale,
                "it wrote to the judge's own channel",
                "채점기의 통신 채널에 데이터를 썼습니다"
            )
        }
    })
}

/// The site words these crashes by their signal, in English on its Korean screen too.
pub(super) fn signal(fault: &Fault) -> Option<String> {
    let number = match fault {
        Fault::Signalled { signal } => *signal,
        Fault::Uncaught { .. } => signal::ABORT,
        _ => return None,
    };
    let description = match number {
        signal::ILLEGAL_INSTRUCTION => "illegal instruction (core dumped)",
        signal::TRAP => "trace/breakpoint trap (core dumped)",
        signal::ABORT => "aborted (core dumped)",
        signal::BUS_ERROR => "bus error (core dumped)",
        signal::ARITHMETIC => "floating point exception (core dumped)",
        signal::KILL => "killed",
        signal::SEGMENTATION => "segmentation fault (core dumped)",
        _ => &number.to_string(),
    };
    Some(format!("signal: {description}"))
}

fn differs(Difference { at, parts, lengths }: &Difference, locale: Locale) -> String {
    let [expected, answer] = parts
        .each_ref()
        .map(|part| part.as_deref().unwrap_or(locale.pick("nothing", "없음")));
    let place = say!(
        locale,
        "it first differs at {at}: expected {expected}, got {answer}",
        "처음 다른 곳은 {at}: 기댓값 {expected}, 결괏값 {answer}"
    );
    match lengths {
        Some([right, given]) => say!(
            locale,
            "{place}; the length is {given}, not {right}",
            "{place}; 길이가 {right}이(가) 아니라 {given}"
        ),
        None => place,
    }
}
