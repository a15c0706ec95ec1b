//! The words for saved results that cannot be read or merged.

use crate::judge::merge::{Disagreement, MergeError};
use crate::results::saved::{SET_SCHEMA, SavedError};
use crate::results::{Conflict, ProblemName};
use crate::support::locale::{Locale, Worded, say};

impl Worded for SavedError {
    fn words(&self, locale: Locale) -> String {
        let foreign = |why: &str| {
            say!(
                locale,
                "not a lockjudge results file: {why}",
                "lockjudge 결과 파일이 아닙니다: {why}"
            )
        };
        match self {
            Self::Json(error) if error.is_eof() => say!(
                locale,
                "the file is cut short: {error}",
                "파일이 중간에 끊겼습니다: {error}"
            ),
            Self::Json(error) => foreign(&error.to_string()),
            Self::NoSchema => {
                foreign(locale.pick("it has no schema number", "스키마 번호가 없습니다"))
            }
            Self::NoProblem => {
                foreign(locale.pick("it names no problem", "문제가 적혀 있지 않습니다"))
            }
            Self::Newer(schema) => say!(
                locale,
                "it has schema {schema}, from a newer lockjudge; this one reads up to schema {SET_SCHEMA}, so upgrade it",
                "더 새로운 lockjudge가 쓴 스키마 {schema}입니다. 이 lockjudge는 스키마 {SET_SCHEMA}까지 읽으므로 업그레이드하세요"
            ),
            Self::DamagedShard => {
                say!(locale, "its `shard` is damaged", "`shard`가 손상되었습니다")
            }
            Self::DamagedCase(name) => say!(
                locale,
                "the case `{name}` is damaged",
                "테스트 `{name}`이(가) 손상되었습니다"
            ),
            Self::DamagedContestant(name) => say!(
                locale,
                "the contestant `{name}` is damaged",
                "제출물 `{name}`이(가) 손상되었습니다"
            ),
            Self::DamagedResult { contestant, test } => say!(
                locale,
                "the result of `{contestant}` on test {test} is damaged",
                "`{contestant}`의 테스트 {test} 결과가 손상되었습니다"
            ),
        }
    }
}

impl Worded for Conflict {
    fn words(&self, locale: Locale) -> String {
        let name = |problem: &ProblemName| match problem {
            ProblemName::BuiltIn => say!(locale, "the built-in problem", "내장 문제"),
            ProblemName::Function { title, signature } => say!(
                locale,
                "{title:?} with {signature:?}",
                "{title:?} ({signature})"
            ),
        };
        match self {
            Self::OtherProblem(own, other) => say!(
                locale,
                "the results are of different problems: {}, and {}",
                "서로 다른 문제의 결과입니다: {}, {}",
                name(own),
                name(other)
            ),
            Self::OtherCases => say!(
                locale,
                "its cases, or its --holeless or problem.toml, are not those of the first file",
                "테스트, --holeless 또는 problem.toml이 첫 파일과 다릅니다"
            ),
            Self::OtherProblems => say!(
                locale,
                "its problems, or their points, are not those of the first file",
                "문제나 배점이 첫 파일과 다릅니다"
            ),
            Self::Benchmark => say!(
                locale,
                "benchmarks are only fair within one run; use `compare`",
                "벤치마크는 한 실행 안에서만 공정합니다. `compare`를 쓰세요"
            ),
            Self::Repeated(name) => say!(
                locale,
                "`{name}` is in an earlier file too",
                "`{name}`이(가) 앞의 파일에도 있습니다"
            ),
        }
    }
}

impl Worded for MergeError {
    fn words(&self, locale: Locale) -> String {
        match self {
            Self::Unreadable(invalid) => invalid.words(locale),
            Self::Conflict(file, conflict) => say!(
                locale,
                "{file}: cannot be merged: {}",
                "{file}: 합칠 수 없습니다: {}",
                conflict.words(locale)
            ),
            Self::NoShard => say!(locale, "there is no shard", "샤드가 없습니다"),
            Self::OfAnotherRun {
                file,
                number,
                model,
                what,
            } => say!(
                locale,
                "{file}: shard {number} does not match {model}: they differ in {}",
                "{file}: 샤드 {number}이(가) {model}과(와) 맞지 않습니다. 다른 점: {}",
                disagreement(*what, locale)
            ),
            Self::Repeated {
                file,
                number,
                other,
            } => say!(
                locale,
                "{file}: shard {number} is repeated: {other} holds it too",
                "{file}: 샤드 {number}이(가) {other}에도 있습니다"
            ),
            Self::Interrupted(file, number) => say!(
                locale,
                "{file}: shard {number} was interrupted; run it again",
                "{file}: 샤드 {number}은(는) 중단되었습니다. 다시 실행하세요"
            ),
            Self::Missing(number) => say!(
                locale,
                "shard {number} is missing",
                "샤드 {number}이(가) 없습니다"
            ),
            Self::MoreMissing(more) => say!(
                locale,
                "and {more} more are missing",
                "그 밖에 {more}개가 더 없습니다"
            ),
            Self::ContestantMissing { number, all } => say!(
                locale,
                "no shard holds contestant {number} of {all}",
                "풀이 {all}개 중 {number}번째가 어느 샤드에도 없습니다"
            ),
            Self::NotHeldOnce { contestant, test } => say!(
                locale,
                "test {test} of `{contestant}` is in no shard, or in several",
                "`{contestant}`의 테스트 {test}이(가) 어느 샤드에도 없거나 여러 샤드에 있습니다"
            ),
        }
    }
}

fn disagreement(what: Disagreement, locale: Locale) -> &'static str {
    match what {
        Disagreement::Count => locale.pick("the number of shards", "샤드 수"),
        Disagreement::Version => locale.pick("lockjudge's version", "lockjudge 버전"),
        Disagreement::Limits => locale.pick("the limits", "제한"),
        Disagreement::Problem => locale.pick("the problem or --holeless", "문제 또는 --holeless"),
        Disagreement::Command => locale.pick("the command or --isolation", "명령 또는 --isolation"),
        Disagreement::Cases => locale.pick("the cases", "테스트"),
        Disagreement::Contestants => locale.pick(
            "the contestants, their sources, --expect, --allow-read or --no-sandbox",
            "풀이, 그 소스, --expect, --allow-read 또는 --no-sandbox",
        ),
    }
}
