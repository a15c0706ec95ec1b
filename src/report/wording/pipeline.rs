//! The words for what stops a command, and for what its user should know.

use super::judge_fault::{judge_fault, limits};
use crate::judge::conditions::Differing;
use crate::judge::journal::{JournalError, VERSION};
use crate::language::{Halt, NoCache};
use crate::pipeline::{Hint, PipelineError, PipelineNotice};

use crate::results::Expected;
use crate::sandbox::is_portable;
use crate::support::files::FileError;
use crate::support::locale::{Locale, Worded, say};
use crate::support::text::{counted, io_cause};
use crate::support::ulimit::low_limits;

pub(crate) fn no_sandbox_advice(locale: Locale) -> &'static str {
    locale.pick(
        "pass --no-sandbox to run submissions that you trust without one, or set LOCKJUDGE_NO_SANDBOX=1 to say so once",
        "믿을 수 있는 제출물이라면 --no-sandbox로 샌드박스 없이 실행하세요. LOCKJUDGE_NO_SANDBOX=1을 설정해 두어도 됩니다",
    )
}

impl Worded for PipelineError {
    fn words(&self, locale: Locale) -> String {
        match self {
            Self::Invalid(invalid) => invalid.words(locale),
            Self::Halted(Halt::Interrupted) => say!(locale, "interrupted", "중단되었습니다"),
            Self::Halted(Halt::Failed(failure)) => super::cause(&failure.cause, locale),
            Self::NoSubmission => say!(
                locale,
                "there is no submission to grade",
                "채점할 제출물이 없습니다"
            ),
            Self::CatalogueNeedsPython(fault) => say!(
                locale,
                "the catalogue of built-in problems needs Python: {}",
                "내장 문제에는 Python이 필요합니다: {}",
                judge_fault(fault, locale)
            ),
            Self::File(error) => error.words(locale),
            Self::Lacks(file, lack) => format!("{}: {}", file.display(), lack.words(locale)),
            Self::NoBuildFolder(error) => say!(
                locale,
                "no folder for builds: {}",
                "빌드할 폴더가 없습니다: {}",
                io_cause(error)
            ),
            Self::MemoryUlimit(limit) => say!(
                locale,
                "`ulimit {}` allows only {} MB; raise it, or lower --memory-limit",
                "`ulimit {}`이(가) {} MB만 허용합니다. 이 값을 늘리거나 --memory-limit을 줄이세요",
                limit.resource.option(),
                limit.value >> 20
            ),
            Self::NoSandbox(missing) => {
                let causes = if is_portable() {
                    say!(locale, "only Linux has one", "Linux에만 있습니다")
                } else {
                    let causes = missing.iter().map(|(layer, why)| format!("{layer}: {why}"));
                    Vec::from_iter(causes).join("; ")
                };
                let (advice, limits) = (no_sandbox_advice(locale), limits(&low_limits(), locale));
                say!(
                    locale,
                    "no usable sandbox here ({causes}); {advice}{limits}",
                    "쓸 수 있는 샌드박스가 없습니다 ({causes}). {advice}{limits}"
                )
            }
            Self::Exposed(file) => say!(
                locale,
                "submissions could read {}, which lies in a toolchain's folder, under --allow-read, or in an exec: command; move it elsewhere",
                "{}이(가) 툴체인 폴더, --allow-read 경로 또는 exec: 명령에 있어 제출물이 읽을 수 있습니다. 다른 곳으로 옮기세요",
                file.display()
            ),
            Self::CannotResume(path, error) => say!(
                locale,
                "cannot resume from {}: {}",
                "{}에서 이어 할 수 없습니다: {}",
                path.display(),
                error.words(locale)
            ),
            Self::NotOneContestant(path, count) => say!(
                locale,
                "stress takes one contestant, but {} holds {count}",
                "stress는 풀이 하나만 받는데 {}에는 {count}개가 있습니다",
                path.display()
            ),
        }
    }
}

impl Worded for PipelineNotice<'_> {
    fn words(&self, locale: Locale) -> String {
        match self {
            Self::NoCases => say!(locale, "it has no cases", "테스트가 없습니다"),
            Self::MoreInvalid(more) => say!(
                locale,
                "and {more} more, which --format json lists",
                "그 밖에 {more}개가 더 있으며, --format json으로 볼 수 있습니다"
            ),
            Self::MustPass(name) => say!(
                locale,
                "{name} is in none of {}, so it must pass",
                "{name}은(는) {} 중 어느 폴더에도 없으므로 통과해야 합니다",
                Expected::FOLDERS.join(", ")
            ),
            Self::BuildsNotKept(why) => {
                let why = match why {
                    NoCache::NoHome => {
                        say!(locale, "HOME is not set", "HOME이 설정되어 있지 않습니다")
                    }
                    NoCache::Unusable(folder, error) => {
                        format!("{}: {}", folder.display(), io_cause(error))
                    }
                };
                say!(
                    locale,
                    "builds will not be kept: {why}",
                    "빌드를 보관하지 않습니다: {why}"
                )
            }
            Self::NoBoundsChecks => say!(
                locale,
                "the compiler's bounds checks are not installed (they need g++ with libubsan and libbacktrace), so overruns may go unseen",
                "컴파일러의 범위 검사를 쓸 수 없어 (g++, libubsan, libbacktrace 필요) 배열 범위 초과를 놓칠 수 있습니다"
            ),
            Self::DamagedJournal {
                path,
                first_line,
                lines,
            } => {
                let (path, damaged) = (path.display(), counted(*lines, "damaged line"));
                say!(
                    locale,
                    "{path}:{first_line}: passing over {damaged}; that work is done again",
                    "{path}:{first_line}: 손상된 줄 {lines}개를 건너뛰고, 그 작업은 다시 합니다"
                )
            }
            Self::JournalHolds {
                path,
                recalled,
                all,
            } => {
                let (path, results) = (path.display(), counted(*all, "result"));
                say!(
                    locale,
                    "{path} holds {recalled} of {results}",
                    "{path}에 결과 {all}개 중 {recalled}개가 있습니다"
                )
            }
            Self::Differs {
                old_file,
                new_file,
                differing,
            } => {
                let Differing { old, new, .. } = differing;
                let what = differing.condition.words(locale);
                say!(
                    locale,
                    "{what} differs: {old} in {old_file}, {new} in {new_file}",
                    "{what}이(가) 다릅니다: {old_file}에서는 {old}, {new_file}에서는 {new}"
                )
            }
        }
    }
}

impl Worded for Hint {
    fn words(&self, locale: Locale) -> String {
        let (file, id, title) = match self {
            Self::BuiltIn { file, listing } => (file, listing.id, &listing.title),
            Self::Repository { file } => {
                return say!(
                    locale,
                    "{file} does not fit Lock and Key. To judge each solution against its own problem, add -p auto",
                    "{file}은(는) 자물쇠와 열쇠의 풀이가 아닌 것 같습니다. 풀이마다 제 문제로 채점하려면 -p auto를 붙이세요"
                );
            }
        };
        say!(
            locale,
            "{file} does not fit Lock and Key. If it solves {title}, add -p {id}",
            "{file}은(는) 자물쇠와 열쇠의 풀이가 아닌 것 같습니다. {title}의 풀이라면 -p {id}을(를) 붙이세요"
        )
    }
}

impl Worded for JournalError {
    fn words(&self, locale: Locale) -> String {
        match self {
            Self::Foreign => say!(
                locale,
                "it is not a lockjudge journal, and was left as it is",
                "lockjudge 저널이 아니어서 그대로 두었습니다"
            ),
            Self::Newer(version) => say!(
                locale,
                "it has version {version}, from a newer lockjudge; this one reads version {VERSION}, so upgrade it",
                "더 새로운 lockjudge가 쓴 버전 {version}입니다. 이 lockjudge는 버전 {VERSION}을(를) 읽으므로 업그레이드하세요"
            ),
            Self::InUse => say!(
                locale,
                "another run is using it; each run, and each shard, needs a journal of its own",
                "다른 실행이 쓰고 있습니다. 실행과 샤드마다 저널이 따로 있어야 합니다"
            ),
            Self::Io(error) => io_cause(error),
        }
    }
}

impl Worded for FileError {
    fn words(&self, locale: Locale) -> String {
        match self {
            Self::IsInput(path) => say!(
                locale,
                "{} is one of this run's inputs, and will not be overwritten",
                "{}은(는) 이번 실행의 입력이므로 덮어쓰지 않습니다",
                path.display()
            ),
            Self::IsFolder(path) => say!(
                locale,
                "cannot write {}: it is a folder",
                "{}은(는) 폴더여서 쓸 수 없습니다",
                path.display()
            ),
            Self::CannotWrite(path, error) => say!(
                locale,
                "cannot write {}: {}",
                "{}에 쓸 수 없습니다: {}",
                path.display(),
                io_cause(error)
            ),
            Self::CannotRemovePage(path, error) => say!(
                locale,
                "cannot remove the outdated page {}: {}",
                "이전 페이지 {}을(를) 지울 수 없습니다: {}",
                path.display(),
                io_cause(error)
            ),
        }
    }
}
