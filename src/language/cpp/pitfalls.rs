//! How a version of the C++ library or compiler can refuse right code.

use std::sync::LazyLock;

use crate::language::pitfall::Pitfall;
use crate::results::LikelyCause;

pub(super) static PITFALLS: LazyLock<Vec<Pitfall>> = LazyLock::new(|| {
    vec![
        Pitfall::new(
            LikelyCause::NameClash,
            r"reference to .* is ambiguous(?s:.*)note: .*std::|redeclared as different kind(?s:.*)/include/",
        ),
        Pitfall::new(
            LikelyCause::Added { release: None },
            r"fatal error: (bit|compare|concepts|format|numbers|print|ranges|span): No such file",
        ),
        Pitfall::added(
            "GCC 10",
            "'std::(ranges|views)' has not been declared|no member named 'contains'",
        ),
    ]
});
