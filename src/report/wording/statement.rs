//! Words what is wrong with a statement.

use crate::function::statement::{CellError, RowError, StatementError, StatementWarning};
use crate::results::Signature;
use crate::support::locale::{Locale, Worded, say};
use crate::support::text::{counted, excerpt};

impl Worded for StatementError {
    fn words(&self, locale: Locale) -> String {
        match self {
            Self::NestedTooDeeply { most } => say!(
                locale,
                "the HTML is nested more than {most} elements deep, the most that is taken",
                "HTML이 한도인 {most}단계보다 깊게 중첩되어 있습니다"
            ),
            Self::TooManyElements { most } => say!(
                locale,
                "the HTML has more than {most} elements and texts, the most that is taken",
                "HTML의 요소와 텍스트가 한도인 {most}개를 넘습니다"
            ),
            Self::NoTable => say!(
                locale,
                "found no table of examples; it needs a row of headings (the parameters, then `result`) and a row for each example",
                "입출력 예 표를 찾지 못했습니다. 제목 행(매개변수들과 `result`)과 예마다 한 행이 있어야 합니다"
            ),
            Self::NotInTable => say!(
                locale,
                "the examples are not in a table; write one in a text file, with a column for each parameter and then `result` (problems that use standard input cannot be judged)",
                "입출력 예가 표로 되어 있지 않습니다. 매개변수마다 한 열과 `result` 열이 있는 표를 텍스트 파일에 적어 주세요 (표준 입력을 쓰는 문제는 채점할 수 없습니다)"
            ),
            Self::SeveralTables => say!(
                locale,
                "several tables could hold the examples; put the line `입출력 예` before the right one",
                "입출력 예일 수 있는 표가 여러 개입니다. 맞는 표 앞에 `입출력 예` 줄을 넣어 주세요"
            ),
            Self::TooManyParameters => too_many_parameters(locale),
            Self::ValueAsHeading { value } => {
                let value = excerpt(value);
                say!(
                    locale,
                    "the table's first row must name the columns, and has {value}",
                    "표의 첫 행에는 열 이름이 와야 하는데 {value}이(가) 있습니다"
                )
            }
            Self::NoAnswerColumn => say!(
                locale,
                "the table has no column for the answer; call it `result`",
                "표에 정답 열이 없습니다. 열 이름을 `result`로 해 주세요"
            ),
            Self::NoParameterColumn => say!(
                locale,
                "the table has no column for a parameter",
                "표에 매개변수 열이 없습니다"
            ),
            Self::TwoTypes { heading, cells } => {
                let [heading, one, other] = [heading, &cells[0], &cells[1]].map(|it| excerpt(it));
                say!(
                    locale,
                    "column {heading} has both {one} and {other}, so its type is not known; correct one, or put every string in quotes",
                    "{heading} 열에 {one}과(와) {other}이(가) 함께 있어 타입을 알 수 없습니다. 하나를 고치거나 모든 문자열에 따옴표를 붙여 주세요"
                )
            }
            Self::TransposedRow(cause) => cause.words(locale),
            Self::Example { number, cause } => {
                let cause = cause.words(locale);
                say!(
                    locale,
                    "example {number}: {cause}",
                    "입출력 예 {number}: {cause}"
                )
            }
        }
    }
}

pub(super) fn too_many_parameters(locale: Locale) -> String {
    let most = Signature::MOST_PARAMETERS;
    say!(
        locale,
        "there can be at most {most} parameters",
        "매개변수는 {most}개까지만 가능합니다"
    )
}

impl Worded for RowError {
    fn words(&self, locale: Locale) -> String {
        match self {
            Self::Truncated => say!(
                locale,
                "the file ends inside the table, so it seems to be cut short; save it again",
                "파일이 표 도중에 끝나므로 잘린 것 같습니다. 다시 저장해 주세요"
            ),
            &Self::Width { cells, headings } => locale.pick(
                format!(
                    "the row has {}, and the table has {}",
                    counted(cells, "cell"),
                    counted(headings, "heading")
                ),
                format!("행의 칸은 {cells}개인데 표의 제목은 {headings}개입니다"),
            ),
            Self::BadCell { heading, cause } => {
                let (heading, cause) = (excerpt(heading), cause.words(locale));
                say!(locale, "column {heading}: {cause}", "{heading} 열: {cause}")
            }
        }
    }
}

impl Worded for CellError {
    fn words(&self, locale: Locale) -> String {
        match self {
            Self::Empty => say!(locale, "the cell is empty", "칸이 비어 있습니다"),
            Self::HiddenCharacters => say!(
                locale,
                "the page's formatting hides some of the cell's characters",
                "페이지의 서식 때문에 칸의 일부 글자가 사라졌습니다"
            ),
            Self::OpenArray => say!(locale, "an array is not closed", "배열이 닫히지 않았습니다"),
            Self::OpenString => say!(
                locale,
                "a string is not closed",
                "문자열이 닫히지 않았습니다"
            ),
            Self::StrayQuote { text } => {
                let text = excerpt(text);
                say!(
                    locale,
                    "{text} has a quote without its pair",
                    "{text}의 따옴표는 짝이 맞지 않습니다"
                )
            }
            Self::BadEscape { text } => {
                let text = excerpt(text);
                say!(
                    locale,
                    "the string {text} has a line break or an unknown escape",
                    "문자열 {text}에 줄바꿈이나 알 수 없는 이스케이프가 있습니다"
                )
            }
            Self::TrailingText { text } => {
                let text = excerpt(text);
                say!(
                    locale,
                    "{text} follows the value",
                    "값 뒤에 {text}이(가) 있습니다"
                )
            }
            Self::MissingComma { before } => {
                let before = excerpt(before);
                say!(
                    locale,
                    "expected a comma before {before}",
                    "{before} 앞에 쉼표가 있어야 합니다"
                )
            }
            Self::EmptyElement => say!(
                locale,
                "an array has an empty element",
                "배열에 빈 원소가 있습니다"
            ),
            Self::Ellipsis => say!(
                locale,
                "the array is cut short with `...`",
                "배열이 `...`로 생략되어 있습니다"
            ),
            Self::ThousandsInArray => say!(
                locale,
                "the array's commas may separate thousands; write the numbers without them",
                "배열의 쉼표가 천 단위 구분일 수 있습니다. 수를 쉼표 없이 적어 주세요"
            ),
            Self::NestedTooDeeply => say!(
                locale,
                "arrays may be nested only twice",
                "배열은 2차원까지만 가능합니다"
            ),
            Self::MixedArray => say!(
                locale,
                "the array holds both strings and other values; its elements must have one type",
                "배열에 문자열과 다른 값이 섞여 있습니다. 원소의 타입은 하나여야 합니다"
            ),
            Self::Rounded { text } => {
                let text = excerpt(text);
                say!(
                    locale,
                    "{text} looks rounded by a spreadsheet; write all of its digits",
                    "{text}은(는) 스프레드시트가 반올림한 것 같습니다. 모든 자리를 적어 주세요"
                )
            }
            Self::NotAValue { text } => {
                let text = excerpt(text);
                say!(
                    locale,
                    "{text} is not a value",
                    "{text}은(는) 값이 아닙니다"
                )
            }
            Self::WrongType { wanted, found } => {
                let found = excerpt(found);
                say!(
                    locale,
                    "expected {wanted}, found {found}",
                    "{wanted} 값이 와야 하는데 {found}이(가) 있습니다"
                )
            }
        }
    }
}

impl Worded for StatementWarning {
    fn words(&self, locale: Locale) -> String {
        match self {
            Self::Encoding(encoding) => encoding.words(locale),
            Self::LastColumnIsAnswer { heading } => {
                let heading = excerpt(heading);
                say!(
                    locale,
                    "no column is called `result`, so the last one, {heading}, is taken for the answer",
                    "`result` 열이 없어서 마지막 열인 {heading}을(를) 정답으로 봅니다"
                )
            }
            Self::NumbersAmongStrings { heading, kind } => {
                let heading = excerpt(heading);
                say!(
                    locale,
                    "column {heading} has both numbers and words, and is read as {kind}",
                    "{heading} 열에 수와 문자열이 함께 있어 {kind}(으)로 읽습니다"
                )
            }
            Self::DoubtfulStrings { heading, first } => {
                let (heading, first) = (excerpt(heading), excerpt(first));
                say!(
                    locale,
                    "column {heading} is read as string, though {first} may be meant as another type",
                    "{heading} 열을 string으로 읽지만 {first}은(는) 다른 타입일 수도 있습니다"
                )
            }
            Self::FractionsAmongIntegers { heading, kind } => {
                let heading = excerpt(heading);
                say!(
                    locale,
                    "column {heading} has a fraction among its whole numbers, and is read as {kind}",
                    "{heading} 열의 정수 사이에 소수가 있어 {kind}(으)로 읽습니다"
                )
            }
            Self::StringByProse { heading } => {
                let heading = excerpt(heading);
                say!(
                    locale,
                    "column {heading} has no quotes, but is read as string, as the statement has it",
                    "{heading} 열에는 따옴표가 없지만 문제 설명에 따라 string으로 읽습니다"
                )
            }
            Self::NumberOrString { heading } => {
                let heading = excerpt(heading);
                say!(
                    locale,
                    "column {heading} holds numerals of another base, so an answer may be a number or a string of its digits",
                    "{heading} 열은 다른 진법의 표기이므로 수와 숫자 문자열을 모두 답으로 인정합니다"
                )
            }
            Self::ReferenceDoesNotFit { signature } => say!(
                locale,
                "the reference's parameters do not fit the table, which reads as {signature}",
                "모범 답안의 매개변수가 표와 맞지 않습니다. 표는 {signature}(으)로 읽힙니다"
            ),
        }
    }
}
