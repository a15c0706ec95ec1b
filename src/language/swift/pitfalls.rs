//! How swiftc reports what a version has removed, or does not have yet.

use std::sync::LazyLock;

use crate::language::pitfall::Pitfall;

pub(super) static PITFALLS: LazyLock<Vec<Pitfall>> = LazyLock::new(|| {
    vec![
        Pitfall::removed(
            "Swift 5",
            "was obsoleted in Swift|'characters' is unavailable",
        ),
        Pitfall::added("Swift 5.9", "error:").in_code(r"(=|\breturn) +(if|switch) "),
        Pitfall::added("Swift 6", r"error:").in_code(r"\.count *(\(where:|\{ *\$0)"),
    ]
});
