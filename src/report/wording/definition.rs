//! Words what is wrong with a problem's definition.

use super::statement::too_many_parameters;
use crate::function::catalogue::Unknown;
use crate::function::problem_toml::DefinitionError;
use crate::function::{LARGEST_SIZE, Lack};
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
            Self::NoWrongSolution { name, folder } => say!(
                locale,
                "mistakes.{name}: {} has no source of that name, such as {name}.py",
                "mistakes.{name}: {}에 {name}.py와 같은 이름의 소스가 없습니다",
                folder.display()
            ),
            Self::BadSizes => say!(
                locale,
                "sizes: expected [least, most], from 1 to {LARGEST_SIZE}",
                "sizes: 1 이상 {LARGEST_SIZE} 이하의 [최솟값, 최댓값]이어야 합니다"
            ),
            Self::Lacks(lack) => format!("[[generated]]: {}", lack.words(locale)),
            Self::NotUnpacked(why) => say!(
                locale,
                "cannot write the built-in problem to a temporary folder: {why}",
                "내장 문제를 임시 폴더에 쓸 수 없습니다: {why}"
            ),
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

impl Worded for Unknown {
    fn words(&self, locale: Locale) -> String {
        let nearest = self
            .nearest
            .iter()
            .map(|it| format!("{} {}", it.id, it.title));
        let nearest = match Vec::from_iter(nearest).join(", ") {
            none if none.is_empty() => none,
            list => say!(
                locale,
                " The nearest are {list}.",
                " 가장 비슷한 문제는 {list}입니다."
            ),
        };
        say!(
            locale,
            "there is no such file, folder or built-in problem.{nearest} `lockjudge problems` lists them all, and `lockjudge new DIR --from STATEMENT` starts your own",
            "그런 파일, 폴더, 내장 문제가 없습니다.{nearest} 전체 목록은 `lockjudge problems`로 보고, 새 문제는 `lockjudge new DIR --from STATEMENT`로 만드세요"
        )
    }
}
