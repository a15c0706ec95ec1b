//! What Node has added or removed since the oldest version that is supported.

use std::sync::LazyLock;

use crate::language::pitfall::Pitfall;

pub(super) static PITFALLS: LazyLock<Vec<Pitfall>> = LazyLock::new(|| {
    let lacks = |methods: &str| format!(r"\.({methods}) is not a function");
    vec![
        Pitfall::added("Node 18", &lacks("findLast|findLastIndex")),
        Pitfall::added("Node 20", &lacks("toReversed|toSorted|toSpliced|with")),
        Pitfall::added("Node 21", &lacks("groupBy")),
        Pitfall::added(
            "Node 22",
            &lacks(
                "union|intersection|difference|symmetricDifference|isSubsetOf|isSupersetOf|isDisjointFrom",
            ),
        ),
        Pitfall::added(
            "Node 22",
            r"\.(keys|values|entries)\(\.\.\.\)\.(every|filter|find|forEach|map|reduce|some|toArray) is not a function",
        ),
        Pitfall::removed(
            "Node 23",
            r"(util|require\(\.\.\.\))\.is[A-Z][A-Za-z]* is not a function",
        ),
    ]
});
