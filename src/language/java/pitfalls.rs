//! What the JDK has added or removed since the oldest version that is supported.

use std::sync::LazyLock;

use crate::language::pitfall::Pitfall;
use crate::results::LikelyCause;

pub(super) static PITFALLS: LazyLock<Vec<Pitfall>> = LazyLock::new(|| {
    vec![
        Pitfall::removed(
            "JDK 11",
            r"package (javafx|javax\.(xml\.(bind|ws|soap)|activation|annotation|jws)|org\.omg)[^ ]* does not exist",
        ),
        Pitfall::removed(
            "JDK 14",
            r"package java\.security\.acl does not exist|restricted identifier 'yield'",
        ),
        Pitfall::removed("JDK 15", r"package jdk\.nashorn[^ ]* does not exist"),
        Pitfall::removed("JDK 15", "NullPointerException").in_code(r"getEngineBy"),
        Pitfall::removed("JDK 26", r"package java\.applet does not exist"),
        Pitfall::added("JDK 14", "error:").in_code(r"\bcase [^:;]*->"),
        Pitfall::added(
            "JDK 15",
            r#"method formatted\(|unclosed string literal\n.*""""#,
        ),
        Pitfall::added("JDK 16", "error:").in_code(
            r"\brecord +[^ (]+ *\([^()]*\)[^;(){}]*\{|\binstanceof +[A-Za-z0-9_.]+ +[A-Za-z_]",
        ),
        Pitfall::added("JDK 16", r"method toList\(\)\s+location: interface Stream"),
        Pitfall::added("JDK 18", r"method ceil(Div|Mod)\("),
        Pitfall::added(
            "JDK 21",
            r"method ((get|add|remove)(First|Last)|reversed)\(.*\s+location: .*\b(List|ArrayList|Stack|LinkedHashSet|TreeSet)<",
        ),
        Pitfall::added(
            "JDK 21",
            r"method (clamp\(.*\s+location: class Math|repeat\(.*\s+location: .*StringBuilder)",
        ),
        Pitfall::added(
            "JDK 22",
            "'_' is a keyword|unnamed variables are a preview feature",
        ),
        Pitfall::new(
            LikelyCause::Added { release: None },
            "(is|are) a preview feature",
        ),
    ]
});
