//! The words of `new`.

use crate::function::scaffold::{Copied, LeftOutExample, Scaffold, ScaffoldError};
use crate::language::LANGUAGES;
use crate::support::locale::{Locale, Worded, say};
use crate::support::text::{counted, io_cause, printable};

impl Worded for ScaffoldError {
    fn words(&self, locale: Locale) -> String {
        match self {
            Self::UnknownLanguage => {
                let extensions = LANGUAGES.iter().map(|it| format!(".{}", it.extensions[0]));
                let extensions = Vec::from_iter(extensions).join(", ");
                say!(
                    locale,
                    "a reference's name must end in one of {extensions}",
                    "reference의 이름은 {extensions} 중 하나로 끝나야 합니다"
                )
            }
            Self::Unreadable(error) => error.words(locale),
            Self::ReferenceTooLong => say!(
                locale,
                "the file is too long to be source code",
                "소스 코드라기에는 파일이 너무 깁니다"
            ),
            Self::NoSolution => say!(
                locale,
                "the file has no function called `solution`",
                "파일에 `solution` 함수가 없습니다"
            ),
            Self::NeedlessReference => say!(
                locale,
                "a built-in problem has its own reference; copy it without --reference, and then replace reference.py",
                "내장 문제에는 reference가 이미 있습니다. --reference 없이 복사한 뒤 reference.py를 바꾸세요"
            ),
            Self::Exists => say!(
                locale,
                "already exists, so nothing was written",
                "이미 있어서 아무것도 쓰지 않았습니다"
            ),
            Self::CannotMake(error) => say!(
                locale,
                "cannot be made: {}",
                "만들 수 없습니다: {}",
                io_cause(error)
            ),
            Self::CannotWrite(error) => say!(
                locale,
                "cannot be written: {}",
                "쓸 수 없습니다: {}",
                io_cause(error)
            ),
        }
    }
}

impl Worded for LeftOutExample {
    fn words(&self, locale: Locale) -> String {
        say!(
            locale,
            "{}; it is left out of cases.csv",
            "{}; 이 예는 cases.csv에서 뺐습니다",
            self.0.words(locale)
        )
    }
}

/// Says what was written, and what to do next.
impl Worded for Scaffold {
    fn words(&self, locale: Locale) -> String {
        let (folder, title) = (quoted(&self.folder), printable(&self.title));
        let generated = quoted(&self.folder.join("cases").join("generated.jsonl"));
        let (signature, count) = (&self.signature, self.examples);
        let examples = counted(count, "example");
        let mut lines = vec![
            say!(
                locale,
                "Wrote {folder}: {title}, with {examples}.\n  {signature}\n\nNext:",
                "{folder}에 썼습니다: {title}, 입출력 예 {count}개.\n  {signature}\n\n다음 단계:"
            ),
            say!(
                locale,
                "Check the signature in problem.toml. Examples seldom show that an int must be a long.",
                "problem.toml의 signature를 확인하세요. int가 long이어야 하는지는 입출력 예에 잘 드러나지 않습니다."
            ),
        ];
        if !self.has_reference {
            lines.push(say!(
                locale,
                "Put a right solution in the folder, and name it as `reference` there.",
                "맞는 풀이를 폴더에 넣고 problem.toml의 `reference`에 적으세요."
            ));
        }
        lines.extend([
            say!(
                locale,
                "Put the statement's limits into [inputs] there, or fill in generate.py and uncomment `generator`.",
                "문제의 제한사항을 [inputs]에 적거나, generate.py를 채우고 `generator`의 주석을 푸세요."
            ),
            say!(
                locale,
                "Add cases with: lockjudge gen -p {folder} -o {generated}",
                "테스트 추가: lockjudge gen -p {folder} -o {generated}"
            ),
            say!(
                locale,
                "Grade with: lockjudge grade SUBMISSIONS -p {folder}",
                "채점: lockjudge grade SUBMISSIONS -p {folder}"
            ),
            say!(
                locale,
                "Before you trust the grades, run: lockjudge check -p {folder}",
                "성적을 믿기 전에 점검: lockjudge check -p {folder}"
            ),
        ]);
        lines.join("\n  ")
    }
}

impl Worded for Copied<'_> {
    fn words(&self, locale: Locale) -> String {
        let (folder, id, title) = (quoted(self.folder), self.listing.id, &self.listing.title);
        say!(
            locale,
            "Wrote {folder}: a copy of problem {id}, {title}.\n\nNext:\n  Change what you like.\n  Before you trust the grades, run: lockjudge check -p {folder}",
            "{folder}에 썼습니다: {id}번 문제 {title}의 사본.\n\n다음 단계:\n  원하는 대로 고치세요.\n  성적을 믿기 전에 점검: lockjudge check -p {folder}"
        )
    }
}

fn quoted(path: &std::path::Path) -> String {
    printable(&shell_words::quote(&path.to_string_lossy())).into_owned()
}
