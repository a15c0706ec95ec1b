//! The words for what is wrong with `[inputs]`, and for an input that is outside it.

use crate::function::{BoundsError, Breach};
use crate::support::locale::{Locale, Worded, say};

impl Worded for BoundsError {
    fn words(&self, locale: Locale) -> String {
        match self {
            Self::Levels { kind, levels: 0 } => say!(
                locale,
                "{kind} has no `lengths`",
                "{kind}에는 `lengths`를 쓸 수 없습니다"
            ),
            Self::Levels { kind, levels } => {
                let example = vec!["[1, 10]"; *levels].join(", ");
                say!(
                    locale,
                    "{kind} needs one range for each level, such as lengths = [{example}]",
                    "{kind}에는 차원마다 범위가 하나씩 필요합니다. 예: lengths = [{example}]"
                )
            }
            Self::NotARange { key } => say!(
                locale,
                "a range in `{key}` must be [least, most], in that order",
                "`{key}`의 범위는 [최솟값, 최댓값] 순서여야 합니다"
            ),
            Self::TooManyValues { most } => say!(
                locale,
                "even the least `lengths` make more than {most} values",
                "가장 작은 `lengths`로도 값이 {most}개를 넘습니다"
            ),
            Self::DistinctScalar { kind } => say!(
                locale,
                "{kind} cannot be `distinct`",
                "{kind}에는 `distinct`를 쓸 수 없습니다"
            ),
            Self::TooFewDistinct { least } => say!(
                locale,
                "there are no {least} distinct values within these bounds",
                "이 범위에는 서로 다른 값이 {least}개만큼 없습니다"
            ),
            Self::BoundedBool { kind } => say!(
                locale,
                "{kind} has no `values` or `letters`",
                "{kind}에는 `values`나 `letters`를 쓸 수 없습니다"
            ),
            Self::NeedsLetters { kind } => say!(
                locale,
                "{kind} needs `letters`, such as letters = \"abc\", and has no `values`",
                "{kind}에는 `values` 대신 `letters`가 필요합니다. 예: letters = \"abc\""
            ),
            Self::NeedsValues { kind } => say!(
                locale,
                "{kind} needs `values`, such as values = [0, 100], and has no `letters`",
                "{kind}에는 `letters` 대신 `values`가 필요합니다. 예: values = [0, 100]"
            ),
            Self::NotNumbers => say!(
                locale,
                "`values` must be numbers",
                "`values`는 수여야 합니다"
            ),
            Self::NotWholeNumbers { key } => say!(
                locale,
                "`{key}` must be whole numbers, or name a parameter in quotes",
                "`{key}`는 정수이거나 따옴표로 묶은 매개변수 이름이어야 합니다"
            ),
            Self::NegativeLength => say!(
                locale,
                "a length cannot be negative",
                "길이는 음수일 수 없습니다"
            ),
            Self::NotATable => say!(
                locale,
                "expected a table such as {{ values = [1, 100] }}",
                "{{ values = [1, 100] }} 같은 표여야 합니다"
            ),
            Self::UnknownKey { text } => say!(
                locale,
                "{text} is not a key; they are lengths, values, letters and distinct",
                "{text}은(는) 키가 아닙니다. 키는 lengths, values, letters, distinct입니다"
            ),
            Self::DistinctNotBool => say!(
                locale,
                "`distinct` is true or false",
                "`distinct`는 true 또는 false여야 합니다"
            ),
            Self::NotAnEnd { text } => say!(
                locale,
                "{text} is not a bound; write a parameter, or len, min or max of one, plus or minus a whole number. Anything more takes a generator",
                "{text}은(는) 범위의 끝으로 쓸 수 없습니다. 매개변수나 그 len, min, max에 정수를 더하거나 뺀 것만 되고, 그 이상은 generator가 필요합니다"
            ),
            Self::UnknownName { text, names } => say!(
                locale,
                "{text} is no parameter; they are {names}",
                "{text}은(는) 매개변수가 아닙니다. 매개변수는 {names}입니다"
            ),
            Self::NoSuchMeasure { text, kind } => say!(
                locale,
                "{text} does not fit a parameter of type {kind}; a bare name is for a whole number, len for an array or a string, and min and max for an array of whole numbers",
                "{text}은(는) {kind} 타입에 쓸 수 없습니다. 이름만 쓰는 것은 정수에, len은 배열과 문자열에, min과 max는 정수 배열에 씁니다"
            ),
            Self::MayHaveNoValue { text } => say!(
                locale,
                "{text} needs a value, but that array may be empty; make its least length 1",
                "{text}에는 값이 필요한데 그 배열은 비어 있을 수 있습니다. 최소 길이를 1로 하세요"
            ),
            Self::Circle { names } => {
                let circle = names.join(" → ");
                say!(
                    locale,
                    "the bounds go in a circle, {circle}; give one of them plain numbers",
                    "범위가 서로를 가리킵니다({circle}). 그중 하나는 수로 쓰세요"
                )
            }
            Self::MayBeEmpty { key, least, most } => say!(
                locale,
                "`{key}`: the range from {least} to {most} can be empty; narrow the bounds of the parameter that it names",
                "`{key}`: {least} 이상 {most} 이하인 값이 없을 수 있습니다. 여기서 가리키는 매개변수의 범위를 좁히세요"
            ),
            Self::BeyondInt { end } => say!(
                locale,
                "{end} is out of range for int; make the parameter a long",
                "{end}은(는) int 범위를 벗어납니다. 매개변수를 long으로 바꿔 주세요"
            ),
        }
    }
}

impl Worded for Breach {
    fn words(&self, locale: Locale) -> String {
        match self {
            Self::Length([length, least, most]) => say!(
                locale,
                "the length {length} is not from {least} to {most}",
                "길이 {length}이(가) {least} 이상 {most} 이하가 아닙니다"
            ),
            Self::Value([value, least, most]) => say!(
                locale,
                "{value} is not from {least} to {most}",
                "{value}이(가) {least} 이상 {most} 이하가 아닙니다"
            ),
            Self::Letter(letter) => say!(
                locale,
                "{letter:?} is not among the letters",
                "{letter:?}은(는) letters에 없는 글자입니다"
            ),
            Self::Repeat => say!(locale, "a value repeats", "같은 값이 반복됩니다"),
        }
    }
}
