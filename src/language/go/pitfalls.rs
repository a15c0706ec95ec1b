//! What Go has added since the oldest version that is supported.

use std::sync::LazyLock;

use crate::language::pitfall::Pitfall;

pub(super) static PITFALLS: LazyLock<Vec<Pitfall>> = LazyLock::new(|| {
    vec![
        Pitfall::added(
            "Go 1.21",
            r"undefined: (min|max|clear)\b|undeclared name: (min|max|clear)\b|\b(slices|maps|cmp)\b.*(import|std|GOROOT)|import.*\b(slices|maps|cmp)\b",
        ),
        Pitfall::added(
            "Go 1.22",
            r"cannot range over .*\bint(32|64)?\b( constant)?\)",
        ),
    ]
});
