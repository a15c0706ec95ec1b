//! The words for what was handed in and not graded.

use crate::results::{Notice, Omission};
use crate::support::locale::{Locale, Worded, say};

pub(crate) fn omission(omission: &Omission, locale: Locale) -> String {
    match omission {
        Omission::Litter => {
            say!(
                locale,
                "left by an editor, a tool or the system",
                "편집기, 도구, 운영체제가 남긴 파일"
            )
        }
        Omission::NotSource => say!(locale, "not a source file", "소스 파일이 아님"),
        Omission::OtherLanguage { extension } => say!(
            locale,
            ".{extension} is not a supported language; exec:COMMAND grades any program",
            ".{extension} 파일은 지원하지 않는 언어입니다; exec:COMMAND로는 어떤 프로그램이든 채점합니다"
        ),
        Omission::OtherArchive => {
            say!(
                locale,
                "only zip archives are opened; unpack it",
                "압축 파일은 zip만 엽니다; 압축을 풀어 주세요"
            )
        }
        Omission::Helper => say!(
            locale,
            "it defines no `solution`, and another file beside it does",
            "`solution`이 없고, 함께 낸 다른 파일에 있음"
        ),
        Omission::UnitTest => say!(locale, "a unit test", "단위 테스트"),
        Omission::NoSolution => say!(
            locale,
            "it holds no code that defines `solution`",
            "`solution`을 정의한 코드가 없음"
        ),
        Omission::BesideSource => say!(
            locale,
            "a source file beside it defines `solution`, and is graded instead",
            "함께 낸 소스 파일에 `solution`이 있어 그 파일을 채점함"
        ),
        Omission::Readme => say!(
            locale,
            "a README beside other work; name it on its own to grade it",
            "다른 제출물과 함께 있는 README입니다; 채점하려면 이 파일만 따로 지정하세요"
        ),
        Omission::Feedback => say!(
            locale,
            "a feedback page from lockjudge",
            "lockjudge가 만든 피드백 페이지"
        ),
        Omission::Document { extension } => say!(
            locale,
            "a .{extension} document, which a person must read",
            ".{extension} 문서여서 사람이 직접 확인해야 합니다"
        ),
        Omission::LinkEntry => say!(
            locale,
            "a link was handed in, which a person must open",
            "링크를 제출해서 사람이 직접 확인해야 합니다"
        ),
        Omission::UnknownLanguage => say!(
            locale,
            "the language of its `solution` is unclear; name it with --language",
            "`solution`의 언어가 분명하지 않습니다; --language로 지정해 주세요"
        ),
        Omission::NotOnlyCode => say!(
            locale,
            "its code is mixed with other text or has lost its indentation, so a person must read it",
            "코드에 다른 글이 섞여 있거나 들여쓰기가 사라져서 사람이 직접 확인해야 합니다"
        ),
        Omission::DamagedNotebook { text } => say!(
            locale,
            "not a readable notebook: {text}",
            "읽을 수 있는 노트북이 아닙니다: {text}"
        ),
        Omission::OtherProblem { title: Some(title) } => say!(
            locale,
            "it is a solution to another problem, {title}",
            "다른 문제({title})의 풀이입니다"
        ),
        Omission::OtherProblem { title: None } => say!(
            locale,
            "its `solution` takes other parameters, so it seems to be for another problem",
            "`solution`의 매개변수가 달라 다른 문제의 풀이로 보입니다"
        ),
        Omission::UnclearProblem { titles } => say!(
            locale,
            "it may be for {}; put the problem's title in its name, match it with `files` in an assignment file, or give a grade with --adjust",
            "{}의 풀이일 수 있습니다; 파일 이름에 문제 제목을 넣거나, 과제 파일의 `files`로 지정하거나, --adjust로 성적을 정하세요",
            titles.join(locale.pick(" or ", " 또는 "))
        ),
        Omission::ProblemNotLoaded => say!(
            locale,
            "its problem could not be loaded",
            "이 풀이의 문제를 불러오지 못했습니다"
        ),
        Omission::NoProblem { text: Some(text) } => say!(
            locale,
            "the statement beside it cannot be used: {}",
            "옆에 있는 문제 설명을 쓸 수 없습니다: {}",
            text.text(locale)
        ),
        Omission::NoProblem { text: None } => say!(
            locale,
            "its path names no built-in problem, and no statement lies beside it",
            "경로에 내장 문제의 번호나 제목이 없고, 옆에 문제 설명도 없습니다"
        ),
        Omission::Sql => say!(locale, "an SQL problem", "SQL 문제"),
        Omission::StandardInput => say!(
            locale,
            "a problem that reads standard input",
            "표준 입력을 읽는 문제"
        ),
        Omission::TooLarge => say!(
            locale,
            "too large to be read as code",
            "코드로 읽기에는 너무 큽니다"
        ),
        Omission::RepeatedEntry => say!(
            locale,
            "the archive repeats this name, and only its last entry is read",
            "압축 파일에 같은 이름의 항목이 또 있어 마지막 것만 읽습니다"
        ),
        Omission::EmptyFolder => say!(locale, "an empty folder", "빈 폴더"),
        Omission::EmptyArchive => say!(locale, "an empty archive", "빈 압축 파일"),
        Omission::LinkToFolder => {
            say!(
                locale,
                "a link to a folder that is read under its own name",
                "원래 이름으로 읽는 폴더를 가리키는 링크"
            )
        }
        Omission::SpecialFile => say!(locale, "not a regular file", "일반 파일이 아님"),
        Omission::NoFiles => say!(locale, "no files were found here", "파일이 하나도 없습니다"),
        Omission::Unreadable { text } => {
            say!(locale, "cannot be read: {text}", "읽을 수 없습니다: {text}")
        }
        Omission::LinkLeadsOutside => say!(
            locale,
            "the link points outside the folder, and is not followed",
            "폴더 밖을 가리키는 링크여서 따라가지 않습니다"
        ),
        Omission::PathLeadsOutside => {
            say!(
                locale,
                "the entry's path points outside the archive",
                "항목의 경로가 압축 파일 밖을 가리킵니다"
            )
        }
        Omission::LinkInArchive => say!(
            locale,
            "the entry is a link, which could point outside the archive",
            "압축 파일 밖을 가리킬 수 있는 링크입니다"
        ),
        Omission::DamagedArchive { text } => {
            say!(
                locale,
                "not a readable zip archive: {text}",
                "읽을 수 있는 zip 파일이 아닙니다: {text}"
            )
        }
        Omission::DamagedEntry { text } => say!(
            locale,
            "cannot be unpacked: {text}",
            "압축을 풀 수 없습니다: {text}"
        ),
        Omission::TooManyEntries { entries, allowed } => say!(
            locale,
            "the archive has {entries} entries, more than the {allowed} allowed",
            "압축 파일의 항목이 {entries}개로, 허용되는 {allowed}개보다 많습니다"
        ),
        Omission::ArchiveTooLarge => {
            say!(
                locale,
                "the archive unpacks to more than is allowed",
                "압축을 푼 크기가 허용 범위를 넘습니다"
            )
        }
        Omission::NestedTooDeep { levels } => {
            say!(
                locale,
                "archives nest more than {levels} deep",
                "압축 파일이 {levels}단계보다 깊게 겹쳐 있습니다"
            )
        }
        Omission::Stored { text } => text.clone(),
    }
}

impl Worded for Omission {
    fn words(&self, locale: Locale) -> String {
        omission(self, locale)
    }
}

impl Worded for Notice {
    fn words(&self, locale: Locale) -> String {
        match self {
            Notice::SeveralFiles { student, count } => say!(
                locale,
                "{student} handed in {count} files, and each gets its own row",
                "{student} 학생이 파일 {count}개를 제출해서 각각 따로 채점합니다"
            ),
            Notice::Ambiguous { file, alternatives } => {
                let alternatives = alternatives.join(locale.pick(" or ", " 또는 "));
                say!(
                    locale,
                    "{file}: the name can mean {alternatives}; rename it, or give --roster or --name-pattern",
                    "{file}: {alternatives}일 수 있습니다. 이름을 바꾸거나 --roster 또는 --name-pattern을 지정하세요"
                )
            }
            Notice::Disagreement { file, ids } => {
                let ids = ids.join(", ");
                say!(
                    locale,
                    "{file}: the path has several student numbers: {ids}; move it, or give --name-pattern",
                    "{file}: 경로에 학번이 여럿입니다: {ids}. 파일을 옮기거나 --name-pattern을 지정하세요"
                )
            }
            Notice::InferredId { file, id } => say!(
                locale,
                "{file}: the id is taken to be {id}, going by the other files' names; --roster settles it",
                "{file}: 다른 파일 이름을 보고 ID를 {id}(으)로 추정했습니다. --roster로 확정할 수 있습니다"
            ),
            Notice::DoubtfulLayout { file } => say!(
                locale,
                "names such as {file} look like Canvas's, but may not be; --name-pattern says where the student is in them",
                "{file} 같은 이름은 Canvas 형식처럼 보이지만 아닐 수 있습니다. --name-pattern으로 학생을 찾을 위치를 지정하세요"
            ),
            Notice::NotUtf8 { file, encoding } => say!(
                locale,
                "{file}: read as {encoding}",
                "{file}: {encoding} 인코딩으로 읽었습니다"
            ),
            Notice::NothingToGrade { student, file } => say!(
                locale,
                "{student} handed in no source file that can be graded: {file}",
                "{student} 학생의 제출물에 채점할 수 있는 소스 파일이 없습니다: {file}"
            ),
        }
    }
}
