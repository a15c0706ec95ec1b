use crate::language::syntax::Idioms;

pub(super) const IDIOMS: Idioms = Idioms {
    keywords: "auto bool break case char const continue do double else false float for if int long return short size_t sizeof static struct true unsigned void while",
    has_braces: true,
    ranges: &[],
    sizes: &[("$_rows", "$_cols"), ("$_row_len", "$_col_len")],
    widenings: &[("int $", "long long $"), ("*", "* 1LL *")],
    numeric_orders: &[],
    sorts: &[
        "for (size_t p = 1; p < $_len; p++) for (size_t q = p; q > 0 && $[q - 1] > $[q]; q--) { long long kept = $[q]; $[q] = $[q - 1]; $[q - 1] = kept; }",
    ],
    sort_import: None,
};
