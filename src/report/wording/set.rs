//! The words for assignments, adjustments and sets of problems.

use crate::course::adjustments::{AdjustError, COLUMNS};
use crate::course::problems::AssignmentError;
use crate::results::SetRun;
use crate::support::locale::{Locale, Worded, say};

pub(crate) fn state_of_set(set: &SetRun, locale: Locale) -> Vec<String> {
    let shard = set.shard.as_ref().map(|shard| {
        say!(
            locale,
            "This is shard {}. `lockjudge report` merges the shards' JSON results.",
            "샤드 {}의 결과입니다. 각 샤드의 JSON 결과는 `lockjudge report`로 합칩니다.",
            shard.number
        )
    });
    let interrupted = set.interrupted.then(|| {
        say!(
            locale,
            "The run was interrupted, so these results are incomplete.",
            "실행이 중단되어 결과가 완전하지 않습니다."
        )
    });
    shard.into_iter().chain(interrupted).collect()
}

impl Worded for AssignmentError {
    fn words(&self, locale: Locale) -> String {
        match self {
            Self::Syntax(text) => text.clone(),
            Self::NoProblems => say!(locale, "it lists no problem", "문제가 하나도 없습니다"),
            Self::BadProblem => say!(
                locale,
                "problem: expected a built-in problem's number or title, or a path",
                "problem: 내장 문제의 번호나 제목, 또는 경로여야 합니다"
            ),
            Self::BadPoints { most } => say!(
                locale,
                "points: expected a number above 0, and at most {most}",
                "points: 0보다 크고 {most} 이하인 수여야 합니다"
            ),
            Self::NoPoints => say!(
                locale,
                "this problem has no `points`, and others have; give them to all or to none",
                "이 문제에만 `points`가 없습니다. 모든 문제에 적거나 모두 빼세요"
            ),
            Self::RepeatedTitle(title) => say!(
                locale,
                "two problems are called {title}; list each once, and give each a title of its own",
                "제목이 {title}인 문제가 둘입니다. 문제는 한 번씩만 적고, 제목은 서로 다르게 하세요"
            ),
        }
    }
}

impl Worded for AdjustError {
    fn words(&self, locale: Locale) -> String {
        let columns = COLUMNS.join(", ");
        match self {
            Self::NoStudentColumn => say!(
                locale,
                "the first row must be a header with student_id; the columns are {columns}",
                "첫 줄은 student_id가 있는 머리글이어야 합니다. 쓸 수 있는 열은 {columns}입니다"
            ),
            Self::UnknownColumn(heading) => say!(
                locale,
                "{heading} is not a column; the columns are {columns}",
                "{heading} 열은 없습니다. 쓸 수 있는 열은 {columns}입니다"
            ),
            Self::RepeatedColumn(heading) => say!(
                locale,
                "two columns are called {heading}",
                "{heading} 열이 둘입니다"
            ),
            Self::BadRow => say!(
                locale,
                "the row has an open quote, or more cells than the header; put a cell that holds a comma in quotes",
                "따옴표가 닫히지 않았거나 칸이 머리글보다 많습니다. 쉼표가 든 칸은 따옴표로 감싸세요"
            ),
            Self::NoStudent => say!(locale, "student_id is empty", "student_id가 비어 있습니다"),
            Self::BadGrade(text) => say!(
                locale,
                "grade: expected a number of 0 or more, not {text}",
                "grade: 0 이상의 수여야 하는데 {text}입니다"
            ),
            Self::BadLateness(text) => say!(
                locale,
                "late: expected yes or no, not {text}",
                "late: yes나 no여야 하는데 {text}입니다"
            ),
            Self::UnknownStudent(id) => say!(
                locale,
                "no student has the id {id}; for one who handed in nothing, give --roster",
                "학번이 {id}인 학생이 없습니다. 미제출 학생이라면 --roster를 지정하세요"
            ),
            Self::SeveralStudents(id) => say!(
                locale,
                "{id} stands for several rows of the gradebook",
                "성적표에 {id}에 해당하는 줄이 여럿입니다"
            ),
            Self::UnknownProblem(text, titles) => say!(
                locale,
                "there is no problem {text}; the problems are {}",
                "{text} 문제는 없습니다. 채점한 문제는 {}입니다",
                titles.join(", ")
            ),
            Self::AboveMaximum { grade, maximum } => say!(
                locale,
                "grade: {grade} is above full marks, which are {maximum}",
                "grade: {grade}은(는) 만점 {maximum}보다 큽니다"
            ),
            Self::DecidedTwice(line) => say!(
                locale,
                "line {line} already decides this for the same student",
                "같은 학생의 같은 항목이 {line}번째 줄에 이미 있습니다"
            ),
        }
    }
}
