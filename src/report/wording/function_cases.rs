//! The words for what can be wrong with a function problem's cases.

use super::cause;
use crate::function::load::{CaseError, CaseWarning, Contradiction};
use crate::support::locale::{Locale, Worded, say};
use crate::support::text::counted;

impl Worded for CaseError {
    fn words(&self, locale: Locale) -> String {
        match self {
            Self::File(error) => error.words(locale),
            Self::NoCaseFile { folder } => say!(
                locale,
                "there is no cases.csv and no cases/; write some, or run `lockjudge gen -p {folder} -o {folder}/cases.csv`",
                "cases.csv도 cases/도 없습니다; 직접 쓰거나 `lockjudge gen -p {folder} -o {folder}/cases.csv`를 실행하세요"
            ),
            Self::TooLong { megabytes } => say!(
                locale,
                "the case is longer than {megabytes} MB, the most that is taken",
                "테스트가 최대 크기인 {megabytes} MB를 넘습니다"
            ),
            Self::Missing { field } => {
                say!(locale, "{field}: it is missing", "{field}: 값이 없습니다")
            }
            Self::Empty { field, kind } => say!(
                locale,
                "{field}: expected {kind}, but the cell is empty",
                "{field}: {kind} 자리가 비어 있습니다"
            ),
            Self::Rounded { field, text } => say!(
                locale,
                "{field}: {text} looks rounded by a spreadsheet; write all of its digits",
                "{field}: {text}은(는) 스프레드시트가 반올림한 수로 보입니다; 모든 자릿수를 쓰세요"
            ),
            Self::BadValue { field, error, text } => {
                let cause = error.words(locale);
                say!(
                    locale,
                    "{field}: {cause}, in {text}",
                    "{field}: {cause}: {text}"
                )
            }
            Self::NoColumn { parameter, all } => say!(
                locale,
                "there is no column for `{parameter}`; the columns are {all}, expected",
                "`{parameter}` 열이 없습니다; 필요한 열은 {all}, expected입니다"
            ),
            Self::RowTooLong { cells, columns } => {
                let width = counted(*cells, "cell");
                say!(
                    locale,
                    "the row has {width}, not {columns}; put quotes around a cell that holds a comma",
                    "행이 {columns}칸이 아니라 {cells}칸입니다; 쉼표가 든 칸은 따옴표로 묶으세요"
                )
            }
            Self::RowTooShort { cells, columns } => {
                let width = counted(*cells, "cell");
                say!(
                    locale,
                    "the row has {width}, not {columns}; an empty cell needs its delimiter too",
                    "행이 {columns}칸이 아니라 {cells}칸입니다; 빈 칸에도 구분자를 쓰세요"
                )
            }
            Self::HeadingOrCase { text } => say!(
                locale,
                "`{text}` may be the header again; delete it, or write \"\"\"{text}\"\"\" for the string",
                "`{text}`은(는) 머리글이 반복된 것일 수 있습니다; 지우거나, 문자열이라면 \"\"\"{text}\"\"\"로 쓰세요"
            ),
            Self::NotACaseFile => say!(
                locale,
                "a case file's name ends in .csv, .tsv, .json or .jsonl",
                "테스트 파일의 이름은 .csv, .tsv, .json, .jsonl 중 하나로 끝나야 합니다"
            ),
            Self::NoAnswer => say!(
                locale,
                "expected: it is missing; state the answer, or give the problem a `reference`",
                "expected: 값이 없습니다; 답을 쓰거나 문제에 `reference`를 지정하세요"
            ),
            Self::Rejected { case, validator } => say!(
                locale,
                "the validator, {validator}, rejects case `{case}`",
                "validator({validator})가 테스트 `{case}`을(를) 거부했습니다"
            ),
            Self::Contradicted(contradiction) => contradiction.words(locale),
            Self::ProgramFailed {
                role,
                file,
                case,
                why,
            } => {
                let why = cause(why, locale);
                say!(
                    locale,
                    "the problem's {role}, {file}, failed on case `{case}`: {why}",
                    "문제의 {role}({file})이(가) 테스트 `{case}`에서 실패했습니다: {why}"
                )
            }
        }
    }
}

impl Worded for Contradiction {
    fn words(&self, locale: Locale) -> String {
        let Self {
            case,
            reference,
            stated,
            actual,
            at,
        } = self;
        let mut words = say!(
            locale,
            "expected: case `{case}` states {stated}, but the reference, {reference}, gives {actual}",
            "expected: 테스트 `{case}`에 적힌 답은 {stated}인데 reference({reference})의 답은 {actual}입니다"
        );
        if !at.is_empty() {
            words += &say!(
                locale,
                "; they first differ at {at}",
                "; {at}에서 처음 다릅니다"
            );
        }
        words
    }
}

impl Worded for CaseWarning {
    fn words(&self, locale: Locale) -> String {
        match self {
            Self::OtherExtension => say!(
                locale,
                "passed over: cases are .csv, .tsv, .json or .jsonl files",
                "건너뜀: 테스트는 .csv, .tsv, .json, .jsonl 파일이어야 합니다"
            ),
            Self::IgnoredColumns { names } => say!(
                locale,
                "these columns are ignored: {names}",
                "다음 열은 무시합니다: {names}"
            ),
            Self::IgnoredMembers { names } => say!(
                locale,
                "these members are ignored: {names}",
                "다음 멤버는 무시합니다: {names}"
            ),
            Self::ByPosition(taken) => {
                let pair = |(heading, name): &(String, String)| {
                    say!(locale, "{heading} as `{name}`", "{heading} → `{name}`")
                };
                let taken = Vec::from_iter(taken.iter().map(pair)).join(", ");
                say!(
                    locale,
                    "taken by position: {taken}",
                    "순서대로 읽습니다: {taken}"
                )
            }
            Self::NoHeader { line } => say!(
                locale,
                "line {line} is read as a case; if it is a header, use the parameters' names and `expected`",
                "{line}번째 줄은 테스트로 읽습니다; 머리글이라면 매개변수 이름과 `expected`를 쓰세요"
            ),
            Self::SpacesKept { line, text } => say!(
                locale,
                "line {line}: the spaces around {text} are part of the string; remove them, or put the cell in quotes",
                "{line}번째 줄: {text}의 앞뒤 공백도 문자열에 포함됩니다; 공백을 지우거나 칸을 따옴표로 묶으세요"
            ),
            Self::OutsideBounds { cases, first } => {
                let (count, first) = (
                    counted(*cases, "case"),
                    format!("{}: {}", first.0, first.1.words(locale)),
                );
                say!(
                    locale,
                    "{count} outside [inputs], such as {first}",
                    "테스트 {cases}개가 [inputs]를 벗어납니다. 예: {first}"
                )
            }
        }
    }
}
