//! The words for the judge's own failures. Each says what would mend it, where that is known.

use super::{cause, say};
use crate::results::{JudgeFault, ToolchainFault};
use crate::support::locale::Locale;
use crate::support::ulimit::{Resource, Ulimit};

pub(super) fn judge_fault(fault: &JudgeFault, locale: Locale) -> String {
    match fault {
        JudgeFault::Toolchain {
            language,
            install,
            why,
        } => {
            let is_absent = matches!(
                why,
                ToolchainFault::NotOnPath { .. }
                    | ToolchainFault::NotAProgram { .. }
                    | ToolchainFault::TooOld { .. }
            );
            let why = toolchain_fault(why, locale);
            if is_absent {
                say!(
                    locale,
                    "{why}; install it ({install}), or name another with --toolchain {language}=PATH",
                    "{why}; 설치하거나({install}) --toolchain {language}=PATH로 다른 프로그램을 지정하세요"
                )
            } else {
                say!(
                    locale,
                    "{why}; --toolchain {language}=PATH names another",
                    "{why}; --toolchain {language}=PATH로 다른 프로그램을 지정할 수 있습니다"
                )
            }
        }
        JudgeFault::CompilerBroken { language, why } => {
            let why = cause(why, locale);
            say!(
                locale,
                "the {language} compiler does not work: {why}",
                "{language} 컴파일러가 동작하지 않습니다: {why}"
            )
        }
        JudgeFault::CompilerFailed { text } => {
            say!(
                locale,
                "the compiler failed: {text}",
                "컴파일러 자체가 실패했습니다: {text}"
            )
        }
        JudgeFault::RuntimeDidNotStart { why } => {
            let why = cause(why, locale);
            say!(
                locale,
                "the runtime did not start: {why}",
                "런타임이 시작되지 않았습니다: {why}"
            )
        }
        JudgeFault::RuntimeTooLarge { megabytes } => say!(
            locale,
            "the runtime alone takes {megabytes} MB; raise --memory-limit",
            "런타임만으로 {megabytes} MB를 씁니다; --memory-limit을 늘리세요"
        ),
        JudgeFault::AuthorProgram {
            role,
            file,
            call,
            why,
        } => {
            let (why, call) = (
                super::cause(why, locale),
                call.as_deref().unwrap_or(locale.pick("its start", "시작")),
            );
            say!(
                locale,
                "the problem's {role}, {file}, failed at {call}: {why}",
                "문제의 {role}({file})이(가) {call}에서 실패했습니다: {why}"
            )
        }
        JudgeFault::UnsteadyReference {
            file,
            call,
            answers: [first, second],
        } => say!(
            locale,
            "the problem's reference, {file}, answered {call} first with {first} and then with {second}; it must give the same answer every time",
            "문제의 reference({file})이(가) {call}에 처음에는 {first}, 다음에는 {second}(으)로 답했습니다; 언제나 같은 답을 내야 합니다"
        ),
        JudgeFault::NothingLegal { drawn, legal, text } => {
            let text = text.text(locale);
            say!(
                locale,
                "only {legal} of {drawn} generated inputs were legal: {text}",
                "생성한 입력 {drawn}개 중 {legal}개만 유효합니다: {text}"
            )
        }
        JudgeFault::NoNumpy { text } => say!(
            locale,
            "numpy is not usable ({text}); install it for this interpreter (python3 -m pip install numpy), or name another with --toolchain python=PATH",
            "numpy를 쓸 수 없습니다 ({text}); 이 인터프리터에 설치하거나(python3 -m pip install numpy) --toolchain python=PATH로 다른 것을 지정하세요"
        ),
        JudgeFault::NoCommand { program } => {
            say!(
                locale,
                "`{program}` is not a program that can be run here",
                "`{program}` 프로그램을 실행할 수 없습니다"
            )
        }
        JudgeFault::KilledFromOutside { signal } => say!(
            locale,
            "it was stopped by signal {signal}, which it did not send itself; a scheduler, a limit or a lack of memory on this machine may have",
            "스스로 보내지 않은 시그널 {signal}(으)로 중단되었습니다; 스케줄러, 자원 제한, 메모리 부족이 원인일 수 있습니다"
        ),
        JudgeFault::Limited { why } => {
            let why = cause(why, locale);
            say!(
                locale,
                "a limit of this machine may have stopped it: {why}",
                "이 컴퓨터의 자원 제한 때문에 중단되었을 수 있습니다: {why}"
            )
        }
        JudgeFault::Sandbox { text } => say!(
            locale,
            "the sandbox failed: {text}",
            "샌드박스가 실패했습니다: {text}"
        ),
        JudgeFault::CasesNotStored { text } => say!(
            locale,
            "cannot store the generated cases: {text}",
            "생성한 테스트를 저장할 수 없습니다: {text}"
        ),
        JudgeFault::Cache { folder, text } => {
            say!(
                locale,
                "cannot store a build in {folder}: {text}",
                "{folder}에 빌드 결과를 저장할 수 없습니다: {text}"
            )
        }
    }
}

fn toolchain_fault(fault: &ToolchainFault, locale: Locale) -> String {
    match fault {
        ToolchainFault::NotOnPath { programs } => {
            let programs = programs.join(locale.pick(" or ", " 또는 "));
            say!(
                locale,
                "{programs} is not on PATH",
                "PATH에 {programs} 프로그램이 없습니다"
            )
        }
        ToolchainFault::NotAProgram { program } => {
            say!(
                locale,
                "{program} is not a program that can be run",
                "{program}: 실행할 수 있는 프로그램이 아닙니다"
            )
        }
        ToolchainFault::DoesNotStart { program, text } => {
            say!(
                locale,
                "{program} does not start: {text}",
                "{program} 프로그램이 시작되지 않습니다: {text}"
            )
        }
        ToolchainFault::DoesNotWork { program, text } => {
            say!(
                locale,
                "{program} does not work: {text}",
                "{program} 프로그램이 동작하지 않습니다: {text}"
            )
        }
        ToolchainFault::DoesNotAnswer { program, seconds } => say!(
            locale,
            "{program} did not answer within {seconds} seconds",
            "{program} 프로그램이 {seconds}초 안에 응답하지 않았습니다"
        ),
        ToolchainFault::TooOld { program, wanted } => {
            say!(
                locale,
                "{program} is not {wanted} or later",
                "{program}: {wanted} 이상이 아닙니다"
            )
        }
        ToolchainFault::Incomplete {
            program,
            file,
            variable,
        } => say!(
            locale,
            "no {file} belongs to {program}; set {variable}",
            "{program}에 딸린 {file} 파일을 찾지 못했습니다; {variable} 환경 변수를 설정하세요"
        ),
    }
}

/// The end of a message that names the inherited limits, or nothing where there are none.
pub(crate) fn limits(limits: &[Ulimit], locale: Locale) -> String {
    if limits.is_empty() {
        return String::new();
    }
    let named: Vec<String> = limits.iter().map(|limit| ulimit(limit, locale)).collect();
    let named = named.join(locale.pick(" or ", " 또는 "));
    say!(locale, "; raise {named}", "; {named} 값을 늘리세요")
}

fn ulimit(Ulimit { resource, value }: &Ulimit, locale: Locale) -> String {
    let amount = match resource {
        Resource::Processes | Resource::OpenFiles => value.to_string(),
        Resource::CpuTime => say!(locale, "{value} s", "{value}초"),
        _ => match value >> 20 {
            0 => format!("{} KB", value >> 10),
            megabytes => format!("{megabytes} MB"),
        },
    };
    let option = resource.option();
    say!(
        locale,
        "`ulimit {option}` (now {amount})",
        "`ulimit {option}` (현재 {amount})"
    )
}
