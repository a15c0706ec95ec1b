use crate::language::syntax::Idioms;

pub(super) const IDIOMS: Idioms = Idioms {
    keywords: "bool break case char class const continue do double else false for foreach if in int long new null out private public ref return static string this true var void while",
    has_braces: true,
    ranges: &[],
    sizes: &[
        (".GetLength(0)", ".GetLength(1)"),
        ("$.Length", "$[0].Length"),
        ("$.Count", "$[0].Count"),
    ],
    widenings: &[
        ("int $", "long $"),
        ("int[] $ = new int", "long[] $ = new long"),
        ("*", "* 1L *"),
        (".Sum()", ".Sum(it => (long)it)"),
    ],
    numeric_orders: &[(
        "Array.Sort($)",
        "Array.Sort($, (p, q) => long.Parse(p).CompareTo(long.Parse(q)))",
    )],
    sorts: &["Array.Sort($);", "$.Sort();"],
    sort_import: Some("using System;"),
};
