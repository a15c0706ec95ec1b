//! What a command has to say of its arguments and outputs, with its words.

use std::io;
use std::path::Path;

use super::judge_fault::limits;
use crate::support::locale::{Locale, Worded, say};
use crate::support::text::{counted, io_cause, printable};
use crate::support::ulimit::low_limits;

pub(crate) enum CommandMessage<'a> {
    IsSourceFile(&'a Path),
    JournalIsReport(&'a Path),
    JournalContinues(&'a Path),
    JournalFailed(&'a Path, io::Error),
    GradesKept(&'a Path),
    /// Other shards hold some of this contestant's results.
    PageNotWhole(&'a str),
    /// The run is unfinished, so this folder keeps that many earlier pages.
    PagesKept(&'a Path, usize),
    /// Gradescope takes one submission, and there are this many.
    TooManyForGradescope(usize),
    FamilyOfPuzzles,
    PagesNeedEveryShard,
    OneProblemOnly,
    CasesOfOneProblem,
    FamilyIsParameter,
    EfficiencyNeedsProblem,
    NothingInCommon,
    NothingToWatch,
    Watching,
    NoCaseWithinBudget,
    OutsideContest,
    OutOfMemory {
        solver: &'a str,
    },
    OutOfTime {
        solver: &'a str,
    },
    FalsePlacement {
        solver: &'a str,
    },
    StdoutFailed(io::Error),
    NoWorkers(usize, rayon::ThreadPoolBuildError),
    NoInterruptHandler(ctrlc::Error),
}

impl Worded for CommandMessage<'_> {
    fn words(&self, locale: Locale) -> String {
        // Where the system refuses the judge something, an inherited limit may be why.
        let limits = || limits(&low_limits(), locale);
        match self {
            Self::IsSourceFile(path) => say!(
                locale,
                "{0} is a source file; to judge it, use `lockjudge grade {0}`",
                "{0}은(는) 소스 파일입니다. 채점하려면 `lockjudge grade {0}`을(를) 쓰세요",
                printable(&path.to_string_lossy())
            ),
            Self::JournalIsReport(path) => say!(
                locale,
                "{} cannot be both the journal and a report",
                "{}을(를) 저널과 보고서로 함께 쓸 수 없습니다",
                path.display()
            ),
            Self::JournalContinues(path) => say!(
                locale,
                "the same command continues from {}",
                "같은 명령을 실행하면 {}에서 이어 합니다",
                path.display()
            ),
            Self::JournalFailed(path, error) => say!(
                locale,
                "cannot write {}: {}; once that is mended, the same command continues",
                "{}에 쓸 수 없습니다: {}. 해결한 뒤 같은 명령을 실행하면 이어 합니다",
                path.display(),
                io_cause(error)
            ),
            Self::GradesKept(path) => say!(
                locale,
                "{} was not replaced, since this run is unfinished; name a new file to get the grades so far",
                "채점이 끝나지 않아 {}을(를) 바꾸지 않았습니다. 지금까지의 성적을 얻으려면 새 파일을 지정하세요",
                path.display()
            ),
            Self::PageNotWhole(name) => say!(
                locale,
                "{name} is not whole in this shard; `report --feedback` writes its page",
                "{name}의 결과는 이 샤드에 일부만 있습니다. `report --feedback`이 그 페이지를 씁니다"
            ),
            Self::PagesKept(folder, kept) => {
                let (folder, pages) = (folder.display(), counted(*kept, "earlier page"));
                say!(
                    locale,
                    "{folder} keeps {pages}, since this run is unfinished",
                    "채점이 끝나지 않아 {folder}의 이전 페이지 {kept}개를 그대로 두었습니다"
                )
            }
            Self::TooManyForGradescope(count) => say!(
                locale,
                "--format gradescope takes one submission, and there are {count}",
                "--format gradescope는 제출물 하나만 받는데 {count}개가 있습니다"
            ),
            Self::PagesNeedEveryShard => say!(
                locale,
                "a student's page needs every shard; give --feedback to `lockjudge report` when you merge them",
                "학생별 페이지에는 모든 샤드가 필요합니다. `lockjudge report`로 합칠 때 --feedback을 지정하세요"
            ),
            Self::OneProblemOnly => say!(
                locale,
                "only `grade` takes several problems, an assignment file or -p auto",
                "여러 문제, 과제 파일, -p auto는 `grade`에서만 쓸 수 있습니다"
            ),
            Self::CasesOfOneProblem => say!(
                locale,
                "--cases replaces the cases of one problem, and cannot be used with several",
                "--cases는 한 문제의 테스트를 바꾸므로 여러 문제와 함께 쓸 수 없습니다"
            ),
            Self::FamilyOfPuzzles => say!(
                locale,
                "with -p, --family takes only efficiency; the other families are Lock and Key's",
                "-p를 쓸 때 --family에는 efficiency만 쓸 수 있습니다. 나머지는 자물쇠와 열쇠의 것입니다"
            ),
            Self::FamilyIsParameter => say!(
                locale,
                "a parameter is called `family`, so cases cannot name theirs; rename it in the signature",
                "`family`라는 매개변수가 있어 테스트의 family를 적을 수 없습니다. signature에서 이름을 바꾸세요"
            ),
            Self::EfficiencyNeedsProblem => say!(
                locale,
                "--family efficiency needs -p; Lock and Key has no efficiency tests",
                "--family efficiency에는 -p가 필요합니다. 자물쇠와 열쇠에는 효율성 테스트가 없습니다"
            ),
            Self::NothingInCommon => say!(
                locale,
                "the two runs have no case and contestant in common",
                "두 실행에 공통된 테스트와 풀이가 없습니다"
            ),
            Self::NothingToWatch => say!(
                locale,
                "--watch needs files or folders to watch, and cannot read standard input twice",
                "--watch에는 지켜볼 파일이나 폴더가 필요하며, 표준 입력은 두 번 읽을 수 없습니다"
            ),
            Self::Watching => say!(
                locale,
                "watching for changes; Ctrl-C stops",
                "변경을 기다립니다. Ctrl-C로 끝냅니다"
            ),
            Self::NoCaseWithinBudget => say!(
                locale,
                "no case finished within the budget",
                "주어진 시간 안에 끝난 테스트가 없습니다"
            ),
            Self::OutsideContest => say!(
                locale,
                "the puzzle is outside the contest's bounds (3 ≤ M ≤ N ≤ 20)",
                "문제의 제한(3 ≤ M ≤ N ≤ 20)을 벗어난 입력입니다"
            ),
            Self::OutOfMemory { solver } => say!(
                locale,
                "{solver} ran out of memory; raise --memory-limit",
                "{solver}의 메모리가 모자랍니다. --memory-limit을 늘리세요"
            ),
            Self::OutOfTime { solver } => say!(
                locale,
                "{solver} ran out of time; raise --time-limit",
                "{solver}의 시간이 모자랍니다. --time-limit을 늘리세요"
            ),
            Self::FalsePlacement { solver } => say!(
                locale,
                "{solver} gave a placement that does not open the lock",
                "{solver}이(가) 낸 배치로는 자물쇠가 열리지 않습니다"
            ),
            Self::StdoutFailed(error) => say!(
                locale,
                "cannot write to standard output: {}",
                "표준 출력에 쓸 수 없습니다: {}",
                io_cause(error)
            ),
            Self::NoWorkers(count, error) => say!(
                locale,
                "cannot start {count} workers: {error}{}",
                "작업 스레드 {count}개를 시작할 수 없습니다: {error}{}",
                limits()
            ),
            Self::NoInterruptHandler(error) => say!(
                locale,
                "cannot handle Ctrl-C: {error}{}",
                "Ctrl-C를 처리할 수 없습니다: {error}{}",
                limits()
            ),
        }
    }
}
