//! How rustc reports what only a later version has.

use std::sync::LazyLock;

use crate::language::pitfall::Pitfall;
use crate::results::LikelyCause;

pub(super) static PITFALLS: LazyLock<Vec<Pitfall>> = LazyLock::new(|| {
    vec![Pitfall::new(
        LikelyCause::Added { release: None },
        r"error\[E0658\]|edition 2024 is unstable",
    )]
});
