//! What Mono's compiler gets wrong, and what it lacks of later C# and .NET.

use std::sync::LazyLock;

use crate::language::pitfall::Pitfall;
use crate::results::LikelyCause;

pub(super) static PITFALLS: LazyLock<Vec<Pitfall>> = LazyLock::new(|| {
    // A declaration such as `var (a, b) = (1, 2)` sets only new variables, and is compiled rightly.
    const TUPLE_ASSIGNMENT: &str = r"([;{}():>,]|\belse|\bdo)\s*\([^;={}]*,[^;={}]*\)\s*=\s*\(";
    let newer = || LikelyCause::Added { release: None };
    vec![
        Pitfall::miscompiled(LikelyCause::TupleAssignment).in_code(TUPLE_ASSIGNMENT),
        Pitfall::new(LikelyCause::TupleAssignment, "CS0131").in_code(TUPLE_ASSIGNMENT),
        Pitfall::new(newer(), "Unexpected symbol `(switch|\\^)'"),
        Pitfall::new(newer(), "CS1525|CS0230")
            .in_code(r"\bnew *\(|foreach *\( *(var *)?\(|\?\?=|(?m)^namespace [^{;]*;"),
        // A local function is reported in these two ways.
        Pitfall::new(
            newer(),
            r"Unexpected symbol `\(', expecting `,', `;', or `='|CS1547",
        ),
        Pitfall::new(
            newer(),
            "name `PriorityQueue'|definition for `(MaxBy|MinBy|DistinctBy|Chunk|Order|OrderDescending)'",
        ),
    ]
});
