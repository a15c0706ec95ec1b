use crate::language::syntax::Idioms;

pub(super) const IDIOMS: Idioms = Idioms {
    keywords: "as Bool break case class continue else false for func guard if in inout Int Int64 let nil private return self String struct true var where while _",
    has_braces: true,
    ranges: &["..<", "..."],
    sizes: &[("$.count", "$[0].count"), ("$.indices", "$[0].indices")],
    widenings: &[("Int32", "Int64")],
    numeric_orders: &[
        (".sort()", ".sort(by: { p, q in Int(p)! < Int(q)! })"),
        (".sorted()", ".sorted(by: { p, q in Int(p)! < Int(q)! })"),
    ],
    sorts: &["let $ = $.sorted()", "let $ = $.sorted(by: >)", "$.sort()"],
    sort_import: None,
};
