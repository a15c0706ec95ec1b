use crate::language::syntax::Idioms;

pub(super) const IDIOMS: Idioms = Idioms {
    keywords: "auto bool break case char const continue do double else false float for if int long return short size_t sizeof static struct true unsigned void while and class new not or private public this",
    has_braces: true,
    ranges: &[],
    sizes: &[("$.size()", "$[0].size()")],
    widenings: &[
        ("int $", "long long $"),
        ("<int>", "<long long>"),
        ("*", "* 1LL *"),
        (".end(), 0)", ".end(), 0LL)"),
    ],
    numeric_orders: &[(
        "sort($.begin(), $.end())",
        "sort($.begin(), $.end(), [](auto& p, auto& q) { return stoll(p) < stoll(q); })",
    )],
    sorts: &[
        "std::sort($.begin(), $.end());",
        "std::sort($.rbegin(), $.rend());",
    ],
    sort_import: Some("#include <algorithm>"),
};
