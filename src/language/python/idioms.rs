use crate::language::syntax::Idioms;

pub(super) const IDIOMS: Idioms = Idioms {
    keywords: "and as assert break class continue def del elif else except False finally for global if in int is lambda None nonlocal not or pass raise return self True try while with yield _",
    has_braces: false,
    ranges: &[],
    sizes: &[("len($)", "len($[0])")],
    widenings: &[],
    numeric_orders: &[
        (".sort()", ".sort(key=int)"),
        ("sorted(@)", "sorted($, key=int)"),
        (".sort(reverse=True)", ".sort(key=int, reverse=True)"),
        ("key=str", "key=int"),
    ],
    sorts: &["$ = sorted($)", "$ = sorted($, reverse=True)"],
    sort_import: None,
};
