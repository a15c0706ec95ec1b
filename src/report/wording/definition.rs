//! Words what is wrong with a problem's definition.

use super::statement::too_many_parameters;
use crate::function::problem_toml::DefinitionError;
use crate::function::{BoundsError, Lack};
use crate::results::SignatureError;

use crate::support::locale::{Locale, Worded, say};
use crate::support::text::excerpt;

impl Worded for DefinitionError {
    fn words(&self, locale: Locale) -> String {
        match self {
            Self::Syntax { text } => text.clone(),
            Self::Signature(error) => {
                format!("signature: {}", error.words(locale))
            }
            Self::OutOfRange { key, least, most } => say!(
                locale,
                "{key}: expected a number from {least} to {most}",
                "{key}: {least} 이상 {most} 이하의 수여야 합니다"
            ),
            Self::NoProgram { key, path } => {
                let path = path.display();
                say!(
                    locale,
                    "{key}: there is no file {path}",
                    "{key}: {path} 파일이 없습니다"
                )
            }
            Self::UnknownLanguage { key, path } => {
                let path = path.display();
                say!(
                    locale,
                    "{key}: {path} is in no supported language",
                    "{key}: {path}은(는) 지원하는 언어가 아닙니다"
                )
            }
            Self::UnknownParameter { name } => say!(
                locale,
                "inputs.{name}: the signature has no such parameter",
                "inputs.{name}: signature에 그런 매개변수가 없습니다"
            ),
            Self::Bounds { name, cause } => {
                format!("inputs.{name}: {}", cause.words(locale))
            }
        }
    }
}

impl Worded for SignatureError {
    fn words(&self, locale: Locale) -> String {
        match self {
            Self::Form => say!(
                locale,
                "expected the form `solution(name: type, ...) -> type`",
                "`solution(이름: 타입, ...) -> 타입` 형태여야 합니다"
            ),
            Self::UnknownType { text } => {
                let text = excerpt(text);
                say!(
                    locale,
                    "{text} is not a type; the types are int, long, double, bool and string, with up to two []",
                    "{text}은(는) 타입이 아닙니다. 타입은 int, long, double, bool, string이며 []를 두 개까지 붙일 수 있습니다"
                )
            }
            Self::BadName { name } => {
                let name = excerpt(name);
                say!(
                    locale,
                    "{name} cannot be a parameter's name",
                    "{name}은(는) 매개변수 이름이 될 수 없습니다"
                )
            }
            Self::RepeatedName { name } => say!(
                locale,
                "two parameters are called `{name}`",
                "이름이 `{name}`인 매개변수가 둘입니다"
            ),
            Self::TooManyParameters => too_many_parameters(locale),
        }
    }
}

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
            Self::NotWholeNumbers => say!(
                locale,
                "`values` must be whole numbers",
                "`values`는 정수여야 합니다"
            ),
            Self::BeyondInt { end } => say!(
                locale,
                "{end} is out of range for int; make the parameter a long",
                "{end}은(는) int 범위를 벗어납니다. 매개변수를 long으로 바꿔 주세요"
            ),
        }
    }
}

impl Worded for Lack {
    fn words(&self, locale: Locale) -> String {
        let bounds = |unbounded: &[String]| {
            let names = unbounded.join(", ");
            say!(
                locale,
                "bounds for {names} under [inputs], or a `generator`",
                "[inputs]의 {names} 범위 또는 `generator`"
            )
        };
        let reference = say!(
            locale,
            "a `reference` to supply the answers",
            "정답을 낼 `reference`"
        );
        let missing = match self {
            Self::ProblemFolder => {
                return say!(
                    locale,
                    "a statement has no bounds and no reference; make a problem folder with `lockjudge new DIR --from STATEMENT --reference FILE`, and fill in its [inputs]",
                    "문제 설명에는 범위와 모범 답안이 없습니다. `lockjudge new DIR --from STATEMENT --reference FILE`로 문제 폴더를 만들고 [inputs]를 채워 주세요"
                );
            }
            Self::Bounds { unbounded } => bounds(unbounded),
            Self::Reference => reference,
            Self::BoundsAndReference { unbounded } => {
                [bounds(unbounded), reference].join(locale.pick(", and ", ", 그리고 "))
            }
        };
        say!(
            locale,
            "to generate cases, add {missing}",
            "테스트를 생성하려면 다음을 추가해 주세요: {missing}"
        )
    }
}
