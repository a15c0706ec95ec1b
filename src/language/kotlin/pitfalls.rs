//! What Kotlin has changed or added since the version that the site runs.

use std::sync::LazyLock;

use crate::language::pitfall::Pitfall;

pub(super) static PITFALLS: LazyLock<Vec<Pitfall>> = LazyLock::new(|| {
    vec![
        // `max()` used to return null for an empty collection.
        Pitfall::removed("Kotlin 1.7", "NoSuchElementException")
            .in_code(r"\.(max|min)(By|With)? *(\([^()]*\)|\{[^{}]*\}) *\?"),
        Pitfall::removed("Kotlin 2.1", "error: .* is deprecated"),
        Pitfall::added("Kotlin 1.9", "error:").in_code(r"\.\.<"),
    ]
});
