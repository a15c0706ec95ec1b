use crate::language::syntax::Idioms;

pub(super) const IDIOMS: Idioms = Idioms {
    keywords: "boolean break case char class continue do double else false final for if int long new null private public return static this true var void while",
    has_braces: true,
    ranges: &[],
    sizes: &[("$.length", "$[0].length"), ("$.size()", "$.get(0).size()")],
    widenings: &[
        ("int $", "long $"),
        ("int[] $ = new int", "long[] $ = new long"),
        ("*", "* 1L *"),
        (").sum()", ").asLongStream().sum()"),
    ],
    numeric_orders: &[(
        ".sort($)",
        ".sort($, java.util.Comparator.comparingLong(Long::parseLong))",
    )],
    sorts: &["Arrays.sort($);", "Collections.sort($);"],
    sort_import: Some("import java.util.*;"),
};
