//! The words for what stops a class from being graded, and for what its teacher should know.

use crate::course::{ArgumentError, CourseError, CourseNotice, PatternError};
use crate::support::locale::{Locale, Worded, say};

impl Worded for ArgumentError {
    fn words(&self, locale: Locale) -> String {
        match self {
            Self::NoSuchSolver { names } if names.is_empty() => say!(
                locale,
                "this problem has no built-in solvers",
                "이 문제에는 내장 풀이가 없습니다"
            ),
            Self::NoSuchSolver { names } => {
                let names = names.join(", ");
                say!(
                    locale,
                    "the built-in solvers are {names}",
                    "내장 풀이는 {names}입니다"
                )
            }
            Self::EmptyCommand => say!(locale, "the command is empty", "명령이 비어 있습니다"),
            Self::OpenQuote => say!(
                locale,
                "missing closing quote",
                "따옴표가 닫히지 않았습니다"
            ),
        }
    }
}

impl Worded for PatternError {
    fn words(&self, locale: Locale) -> String {
        match self {
            Self::Syntax(error) => error.to_string(),
            Self::UnknownGroup(other) => say!(
                locale,
                "the groups are `name`, `id` and `late`, not `{other}`",
                "쓸 수 있는 그룹은 `name`, `id`, `late`이며 `{other}`은(는) 없습니다"
            ),
            Self::NoGroup => say!(
                locale,
                r"it needs a group `id` or `name`, as in (?<id>\d{{8}})_(?<name>[^./]+)",
                r"(?<id>\d{{8}})_(?<name>[^./]+)처럼 `id`나 `name` 그룹이 있어야 합니다"
            ),
        }
    }
}

impl Worded for CourseError {
    fn words(&self, locale: Locale) -> String {
        match self {
            Self::Roster(path, error) => format!("{}: {}", path.display(), error.words(locale)),
            Self::Adjustment(invalid) => invalid.words(locale),
            Self::NoStudentsInRepository => say!(
                locale,
                "-p auto judges one person's solutions, and has no students; for a class, repeat -p or give an assignment file",
                "-p auto는 한 사람의 풀이를 채점하므로 학생 구분이 없습니다. 수업이라면 -p를 여러 번 쓰거나 과제 파일을 지정하세요"
            ),
            Self::RosterMatchesNobody(path) => {
                let path = path.display();
                say!(
                    locale,
                    "{path}: the roster matches nobody who handed in; check that it is this class's, or give --name-pattern",
                    "{path}: 명단과 일치하는 제출자가 없습니다. 이 수업의 명단인지 확인하거나 --name-pattern을 지정하세요"
                )
            }
            Self::AnonymousDownload(path) => {
                let path = path.display();
                say!(
                    locale,
                    "{path}: the hand-ins are anonymous, and no Canvas export has their ids; leave out --roster, or download them again with anonymous grading off",
                    "{path}: 익명 제출물의 ID는 Canvas 성적표에 없습니다. --roster를 빼거나, 익명 채점을 끄고 다시 내려받으세요"
                )
            }
            Self::AboveMaximum { points, maximum } => say!(
                locale,
                "--points {points} is above the worksheet's maximum grade of {maximum}, and Moodle would skip such grades",
                "--points {points}이(가) 워크시트의 최고 성적 {maximum}보다 커서 Moodle이 그 성적을 건너뜁니다"
            ),
            Self::SavedPattern(error) => format!("--name-pattern: {}", error.words(locale)),
            Self::PatternFindsNobody => say!(
                locale,
                "--name-pattern finds no student in any file's path",
                "--name-pattern이 어느 파일 경로에서도 학생을 찾지 못했습니다"
            ),
            Self::OneShard => say!(
                locale,
                "a shard holds only part of the class; give --gradebook to `report`, with all the shards",
                "샤드에는 수업의 일부만 있습니다. 모든 샤드와 함께 `report`에 --gradebook을 지정하세요"
            ),
            Self::SharedOutput(path) => say!(
                locale,
                "{} is named for the gradebook and for another output",
                "{}이(가) 성적표와 다른 출력에 함께 지정되었습니다",
                path.display()
            ),
            Self::NotGraded => say!(
                locale,
                "only the results of `grade` have students",
                "학생 정보는 `grade`의 결과에만 있습니다"
            ),
            Self::NobodyHasSignature { signature } => say!(
                locale,
                "no file has this problem's signature, `{signature}`, so no gradebook was written; name the class's problem with -p",
                "이 문제의 함수 `{signature}`을(를) 정의한 파일이 없어 성적표를 쓰지 않았습니다. 수업의 문제를 -p로 지정하세요"
            ),
        }
    }
}

impl Worded for CourseNotice {
    fn words(&self, locale: Locale) -> String {
        match self {
            Self::Encoding(path, notice) => format!("{}: {}", path.display(), notice.words(locale)),
            Self::BadRow(path, row) => format!("{}: {}", path.display(), row.words(locale)),
            Self::OtherMaximum { points, maximum } => say!(
                locale,
                "--points is {points}, but the sheet's maximum is {maximum}",
                "--points는 {points}이지만 성적표의 만점은 {maximum}입니다"
            ),
            Self::MaximumFromSheet(maximum) => say!(
                locale,
                "full marks are worth {maximum}, as the sheet says; --points changes that",
                "성적표에 따라 만점은 {maximum}점입니다. --points로 바꿀 수 있습니다"
            ),
            Self::NoMaximum => say!(
                locale,
                "the sheet states no maximum for the grades; check their scale, or give --points",
                "성적표에 만점이 적혀 있지 않습니다. 점수의 배점을 확인하거나 --points를 주세요"
            ),
            Self::LatenessUnknown => say!(
                locale,
                "--late-penalty has no effect: only Canvas's names and a group `late` in --name-pattern tell who was late",
                "--late-penalty가 적용되지 않습니다. 지각 여부는 Canvas 파일 이름이나 --name-pattern의 `late` 그룹으로만 알 수 있습니다"
            ),
            Self::CanvasLatePolicy => say!(
                locale,
                "if the course has a late policy, Canvas applies it to imported grades, and --late-penalty deducts twice",
                "수업에 지각 정책이 있으면 Canvas가 가져온 성적에 그 정책을 적용하므로, --late-penalty와 함께 두 번 감점됩니다"
            ),
        }
    }
}
