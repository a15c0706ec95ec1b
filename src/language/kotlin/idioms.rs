use crate::language::syntax::Idioms;

pub(super) const IDIOMS: Idioms = Idioms {
    keywords: "as Boolean break class continue do downTo else false for fun if in Int IntArray is Long null private return step String this true until val var when while _",
    has_braces: true,
    ranges: &["until", "..", "..<"],
    sizes: &[("$.size", "$[0].size"), ("$.indices", "$[0].indices")],
    widenings: &[
        ("$ = 0", "$ = 0L"),
        ("$: Int", "$: Long"),
        ("*", "* 1L *"),
        (".sum()", ".sumOf { it.toLong() }"),
    ],
    numeric_orders: &[
        (".sort()", ".sortBy { it.toLong() }"),
        (".sorted()", ".sortedBy { it.toLong() }"),
    ],
    sorts: &["$.sort()", "$.sortDescending()"],
    sort_import: None,
};
