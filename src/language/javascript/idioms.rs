use crate::language::syntax::Idioms;

pub(super) const IDIOMS: Idioms = Idioms {
    keywords: "break case class const continue do else false for function if in let new null of return this true typeof undefined var while _",
    has_braces: true,
    ranges: &[],
    sizes: &[("$.length", "$[0].length")],
    widenings: &[("Int32Array", "Float64Array")],
    numeric_orders: &[
        (".sort()", ".sort((a, b) => a - b)"),
        (".sort()", ".sort((a, b) => b - a)"),
    ],
    sorts: &[
        "$.sort((a, b) => a - b);",
        "$.sort((a, b) => b - a);",
        "$.sort();",
    ],
    sort_import: None,
};
