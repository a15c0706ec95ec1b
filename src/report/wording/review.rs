//! The words for why a student is under review, and for what explains a grade.

use crate::course::Doubt;
use crate::course::grades::{Concern, Remark, Status, StudentGrade};
use crate::support::locale::{Locale, Worded, say};
use crate::support::text::{counted, excerpt};

/// Returns what the student reads beside the grade, where the sheet has a place for it.
pub(crate) fn comment(row: &StudentGrade, shares: &[f64], locale: Locale) -> String {
    let count = row.card().map(|card| {
        let (passed, scored) = (card.passed(), card.scored());
        say!(
            locale,
            "passed {passed} of {scored}",
            "{scored}개 중 {passed}개 통과"
        )
    });
    let problems = row
        .problems
        .iter()
        .zip(shares)
        .map(|(it, &points)| problem_grade(it, points, locale));
    let parts = count
        .into_iter()
        .chain(problems)
        .chain(for_student(row, locale));
    Vec::from_iter(parts).join("; ").replace(['\r', '\n'], " ")
}

/// Returns the remarks that a student may read.
pub(crate) fn for_student(row: &StudentGrade, locale: Locale) -> Vec<String> {
    use Remark::*;
    let is_for_student = |it: &&Remark| {
        matches!(
            it,
            Late { .. }
                | LatenessWaived
                | LeftOut
                | Adjusted { .. }
                | Note(_)
                | BestOf(_)
                | LatestOf(_)
                | DidNotRun
        )
    };
    let remarks = row.remarks.iter().filter(is_for_student);
    remarks.map(|it| remark(it, row, locale)).collect()
}

pub(crate) fn recorded_grade(row: &StudentGrade, full_marks: f64, locale: Locale) -> String {
    match row.status() {
        Status::Graded(grade) => say!(
            locale,
            "Recorded grade: {grade} / {full_marks}",
            "기록된 성적: {grade} / {full_marks}"
        ),
        Status::Missing | Status::Review => say!(
            locale,
            "No grade is recorded yet. Your instructor will review your work.",
            "아직 기록된 성적이 없습니다. 담당 교수가 확인할 예정입니다."
        ),
    }
}

pub(crate) fn problem_grade(problem: &StudentGrade, points: f64, locale: Locale) -> String {
    let grade = match problem.status() {
        Status::Graded(grade) => format!("{grade} / {points}"),
        Status::Missing | Status::Review => say!(locale, "under review", "확인 중"),
    };
    match for_student(problem, locale).join(", ") {
        none if none.is_empty() => format!("{}: {grade}", problem.name),
        remarks => format!("{}: {grade} ({remarks})", problem.name),
    }
}

pub(crate) fn counted_file(name: &str, locale: Locale) -> String {
    say!(
        locale,
        "the file that counts is {name}",
        "성적에 반영한 파일은 {name}입니다"
    )
}

pub(crate) fn note(row: &StudentGrade, locale: Locale) -> String {
    let mut parts = own_note(row, locale);
    // What holds for several problems is said once.
    let mut shared: Vec<(String, Vec<&str>)> = Vec::new();
    for problem in &row.problems {
        for text in own_note(problem, locale) {
            match shared.iter_mut().find(|(known, _)| *known == text) {
                Some((_, titles)) => titles.push(&problem.name),
                None => shared.push((text, vec![&problem.name])),
            }
        }
    }
    parts.extend(
        shared
            .iter()
            .map(|(text, titles)| format!("{}: {text}", titles.join(", "))),
    );
    if let (Status::Review, Some(grade)) = (row.status(), row.earned) {
        parts.push(say!(
            locale,
            "it would earn {grade}",
            "그대로라면 {grade}점"
        ));
    }
    parts.join("; ")
}

fn own_note(row: &StudentGrade, locale: Locale) -> Vec<String> {
    let concerns = row.concerns.iter().map(|it| concern(it, locale));
    let remarks = row.remarks.iter().map(|it| remark(it, row, locale));
    concerns.chain(remarks).collect()
}

fn concern(concern: &Concern, locale: Locale) -> String {
    match concern {
        Concern::NothingGradable(why) => {
            let why = super::omission(why, locale);
            say!(locale, "nothing to grade: {why}", "채점할 것이 없음: {why}")
        }
        Concern::Ungraded(file, why) => {
            let why = super::omission(why, locale);
            say!(
                locale,
                "{file} may be the one that counts, and was not graded: {why}",
                "{file}을(를) 반영해야 할 수 있으나 채점하지 못함: {why}"
            )
        }
        Concern::JudgeError => say!(
            locale,
            "a judge error, which is not the student's fault",
            "학생의 잘못이 아닌 채점기 오류"
        ),
        Concern::LikelyCause(cause) => super::likely_cause(cause, locale),
        Concern::Unfinished => say!(
            locale,
            "the run was interrupted, or gave no score",
            "채점이 중단되었거나 점수가 없음"
        ),
        Concern::FailsFreshCases => say!(
            locale,
            "full marks, but it fails fresh cases",
            "만점이지만 새로 만든 테스트에서 실패"
        ),
        Concern::FreshCheckBroken => say!(
            locale,
            "full marks, but they could not be checked on fresh cases",
            "만점이지만 새로 만든 테스트로 확인하지 못함"
        ),
        Concern::NotOnRoster => say!(locale, "not on the roster", "명단에 없음"),
        Concern::Uncertain(why) => doubt(why, locale),
        Concern::MayOwn(file) => say!(
            locale,
            "{file} may be this student's",
            "{file}이(가) 이 학생의 것일 수 있음"
        ),
        Concern::SeveralNames(names) => {
            let names = names.join(", ");
            say!(
                locale,
                "one id has several names: {names}",
                "한 학번에 이름이 여럿: {names}"
            )
        }
        Concern::SeveralFolders(folders) => {
            let folders = folders.join(", ");
            say!(
                locale,
                "the files are in several folders, which may be different people's: {folders}",
                "파일이 서로 다른 사람의 것일 수 있는 여러 폴더에 있음: {folders}"
            )
        }
        Concern::ProblemNotLoaded => say!(
            locale,
            "the problem could not be loaded",
            "문제를 불러오지 못함"
        ),
        Concern::Unnamed => say!(
            locale,
            "nothing names this file's student, whose other files may have rows of their own; give --roster or --name-pattern",
            "이 파일의 학생을 알 수 없어 같은 학생의 다른 파일이 다른 줄에 있을 수 있음; --roster나 --name-pattern을 지정하세요"
        ),
        Concern::NoLatest => say!(
            locale,
            "the files earn different grades, and nothing tells which is the latest",
            "파일마다 점수가 다른데 어느 것이 마지막인지 알 수 없음"
        ),
        Concern::BadRosterRow(row) => {
            let row = row.words(locale);
            say!(locale, "the roster's {row}", "명단 {row}")
        }
        Concern::NotAssigned => say!(
            locale,
            "the sheet has N/A, since the work was not assigned to this student, and Canvas would discard a grade",
            "과제가 배정되지 않아 성적표에 N/A로 되어 있고, Canvas가 성적을 버림"
        ),
        Concern::Locked => say!(
            locale,
            "the worksheet says that this grade cannot be changed, and Moodle would skip it",
            "워크시트에 성적을 바꿀 수 없다고 되어 있어 Moodle이 건너뜀"
        ),
        Concern::HoldsWords(words) => {
            let words = excerpt(words);
            say!(
                locale,
                "the sheet has {words} where the grade would go",
                "성적을 넣을 칸에 {words}이(가) 있음"
            )
        }
        Concern::MayBeInGroup => say!(
            locale,
            "no file, but may be in a group, whose work Canvas exports under one member",
            "파일은 없으나 그룹의 일원일 수 있음; Canvas는 그룹 제출물을 한 명의 것으로만 내보냄"
        ),
        Concern::Excused => say!(
            locale,
            "excused in the sheet, but handed something in",
            "성적표에서 면제되었으나 제출물이 있음"
        ),
    }
}

fn doubt(doubt: &Doubt, locale: Locale) -> String {
    match doubt {
        Doubt::Alternatives(texts) => {
            let texts = texts.join(locale.pick(" or ", " 또는 "));
            say!(
                locale,
                "the file's name can mean {texts}",
                "파일 이름이 {texts}일 수 있음"
            )
        }
        Doubt::Disagreement(texts) => {
            let texts = texts.join(", ");
            say!(
                locale,
                "the path names different people: {texts}",
                "경로에 서로 다른 사람이 있음: {texts}"
            )
        }
        Doubt::SharedName => say!(
            locale,
            "several students have this name",
            "같은 이름의 학생이 여럿"
        ),
        Doubt::IdAgainstName => say!(
            locale,
            "the id is one student's, and the name another's",
            "학번과 이름이 서로 다른 학생의 것"
        ),
        Doubt::OtherId => say!(
            locale,
            "the roster has this name with another id",
            "명단에는 이 이름의 학번이 다름"
        ),
        Doubt::OtherName => say!(
            locale,
            "the roster has this id with another name",
            "명단에는 이 ID의 이름이 다름"
        ),
        Doubt::DefaultTeam => say!(
            locale,
            "it is the one submission of all who are in no team",
            "팀이 없는 학생 모두가 함께 쓰는 제출물"
        ),
        Doubt::Lookalike => say!(
            locale,
            "every file's name starts alike, and may be one Canvas user's or several students'; --roster or --name-pattern settles it",
            "모든 파일 이름이 똑같이 시작해 Canvas 사용자 한 명의 것인지 여러 학생의 것인지 알 수 없음; --roster나 --name-pattern으로 확정할 수 있음"
        ),
    }
}

fn remark(remark: &Remark, row: &StudentGrade, locale: Locale) -> String {
    match remark {
        Remark::Late { penalty } if *penalty > 0.0 => {
            say!(locale, "late, {penalty}% off", "지각 제출, {penalty}% 감점")
        }
        Remark::Late { .. } => say!(locale, "late", "지각 제출"),
        Remark::LatenessWaived => say!(locale, "late, and the penalty is waived", "지각 감점 면제"),
        Remark::LeftOut => say!(locale, "not handed in", "제출하지 않음"),
        Remark::Adjusted { from: Some(old) } => {
            say!(
                locale,
                "adjusted by the instructor, from {old}",
                "담당 교수가 {old}점에서 조정함"
            )
        }
        Remark::Adjusted { from: None } => {
            say!(locale, "adjusted by the instructor", "담당 교수가 조정함")
        }
        Remark::Note(text) => text.clone(),
        Remark::BestOf(count) => say!(locale, "best of {count}", "{count}개 중 최고점"),
        Remark::LatestOf(count) => say!(locale, "latest of {count}", "{count}개 중 마지막"),
        Remark::DidNotRun => say!(
            locale,
            "it did not compile or load",
            "컴파일하거나 불러오지 못함"
        ),
        Remark::CellsLeftOut(cells) => super::cells_left_out(cells, locale),
        Remark::CloseToLimit(count) => {
            let cases = counted(*count, "case");
            say!(
                locale,
                "close to the time limit on {cases}",
                "테스트 {count}개가 제한 시간에 가까움"
            )
        }
        Remark::InferredId => say!(
            locale,
            "the id was inferred from the other files' names",
            "다른 파일 이름을 보고 ID를 추정함"
        ),
        Remark::Replaces(old) => {
            let new = row.earned.unwrap_or_default();
            say!(locale, "{new} replaces {old}", "{old}에서 {new}(으)로 바뀜")
        }
        Remark::NotAssigned => say!(locale, "not assigned", "과제가 배정되지 않음"),
        Remark::Team(name) => say!(
            locale,
            "handed in for the group {name}",
            "{name} 그룹의 제출물"
        ),
        Remark::Excused => say!(locale, "excused", "면제"),
    }
}
