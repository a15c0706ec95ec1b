use crate::language::syntax::Idioms;

pub(super) const IDIOMS: Idioms = Idioms {
    keywords: "as bool break const continue else f64 false fn for i32 i64 if impl in let loop match mut pub return self String struct true usize Vec while _",
    has_braces: true,
    ranges: &["..", "..="],
    sizes: &[("$.len()", "$[0].len()")],
    widenings: &[
        ("i32", "i64"),
        ("+= $;", "+= $ as i64;"),
        (".sum::<i32>()", ".map(|&it| it as i64).sum::<i64>()"),
    ],
    numeric_orders: &[(".sort()", ".sort_by_key(|it| it.parse::<i64>().unwrap())")],
    sorts: &[
        "let mut $ = $.to_vec(); $.sort();",
        "let mut $ = $.to_vec(); $.sort_by(|p, q| q.cmp(p));",
    ],
    sort_import: None,
};
