//! The words for what may explain a failure, other than the solution itself.

use crate::results::LikelyCause;
use crate::support::locale::{Locale, say};

pub(crate) fn likely_cause(cause: &LikelyCause, locale: Locale) -> String {
    match cause {
        LikelyCause::Removed { release } => say!(
            locale,
            "the toolchain's version is the likely cause: the code relies on something that {release} removed or changed",
            "도구 버전이 원인으로 보입니다: {release}에서 없어지거나 바뀐 기능을 씁니다"
        ),
        LikelyCause::Added {
            release: Some(release),
        } => say!(
            locale,
            "the toolchain's version is the likely cause: the code needs {release} or later",
            "도구 버전이 원인으로 보입니다: {release} 이상이 필요한 코드입니다"
        ),
        LikelyCause::Added { release: None } => say!(
            locale,
            "the toolchain's version is the likely cause: the code needs a newer compiler",
            "도구 버전이 원인으로 보입니다: 더 새로운 컴파일러가 필요한 코드입니다"
        ),
        LikelyCause::NameClash => say!(
            locale,
            "the toolchain's version may be the cause: its headers declare a name that the code also declares",
            "도구 버전이 원인일 수 있습니다: 코드에서 선언한 이름이 이 버전의 헤더에도 있습니다"
        ),
        LikelyCause::TupleAssignment => say!(
            locale,
            "the toolchain is the likely cause: mcs miscompiles a swap such as `(a[i], a[j]) = (a[j], a[i])`",
            "컴파일러가 원인으로 보입니다: mcs는 `(a[i], a[j]) = (a[j], a[i])` 같은 교환을 잘못 컴파일합니다"
        ),
        LikelyCause::NotebookCell => say!(
            locale,
            "the cause may be a cell that is not part of the solution",
            "풀이와 상관없는 셀이 원인일 수 있습니다"
        ),
    }
}
