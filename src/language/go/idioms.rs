use crate::language::syntax::Idioms;

pub(super) const IDIOMS: Idioms = Idioms {
    keywords: "bool break case const continue else false float64 for func if int int32 int64 map nil range return string struct switch true type var _",
    has_braces: true,
    ranges: &[],
    sizes: &[("len($)", "len($[0])")],
    widenings: &[("int32", "int64")],
    numeric_orders: &[(
        "sort.Strings($)",
        "sort.Slice($, func(p, q int) bool { return len($[p]) < len($[q]) || len($[p]) == len($[q]) && $[p] < $[q] })",
    )],
    sorts: &[
        "sort.Ints($)",
        "sort.Sort(sort.Reverse(sort.IntSlice($)))",
        "sort.Strings($)",
    ],
    sort_import: Some("import \"sort\""),
};
