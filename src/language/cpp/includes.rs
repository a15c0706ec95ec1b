//! Supplies the headers that another version of the library includes without being asked.

use std::sync::LazyLock;

use regex::RegexSet;

/// The headers declare few names, and none that a solution is likely to choose.
const SMALL_HEADERS: [&str; 7] = [
    "cctype", "climits", "cstdint", "cstdio", "cstdlib", "limits", "utility",
];

/// Each header, and how code uses it. A variable called `map` or `count` is no such use.
const USES: [(&str, &str); 22] = [
    (
        "algorithm",
        r"(stable_sort|sort|reverse|unique|fill|(min|max)_element|(lower|upper)_bound|(next|prev)_permutation|find_if|count_if|remove_if|transform|rotate)\s*\(|(find|count|remove|replace)\s*\([^,()]*begin\s*\(|(min|max)\s*\(\s*\{",
    ),
    ("array", r"array\s*<[^;]*>"),
    ("bitset", r"bitset\s*<"),
    ("cassert", r"assert\s*\("),
    (
        "cmath",
        r"(sqrt|pow|ceil|floor|round|fabs|log|log2|log10|hypot)\s*\(",
    ),
    (
        "cstring",
        r"(mem(set|cpy|cmp|move)|str(len|cpy|cmp|cat|tok))\s*\(",
    ),
    ("deque", r"deque\s*<"),
    ("functional", r"(function|greater|less)\s*<"),
    ("iostream", r"(cout|cerr)\s*<<"),
    ("iterator", r"(back_inserter|inserter)\s*\("),
    ("map", r"(multi)?map\s*<"),
    ("memory", r"((unique|shared)_ptr|make_(unique|shared))\s*<"),
    ("numeric", r"(accumulate|iota|partial_sum)\s*\("),
    ("queue", r"(priority_)?queue\s*<"),
    ("set", r"(multi)?set\s*<"),
    ("sstream", r"[io]?stringstream\s"),
    ("stack", r"stack\s*<"),
    ("string", r"string\s"),
    ("tuple", r"tuple\s*<|(make_tuple|tie)\s*\("),
    ("unordered_map", r"unordered_map\s*<"),
    ("unordered_set", r"unordered_set\s*<"),
    ("vector", r"vector\s*<"),
];

/// Returns the includes that `code` may be relying on. A catch-all header would clash with its globals.
pub(super) fn relied_on(code: &str) -> String {
    static USED: LazyLock<RegexSet> = LazyLock::new(|| {
        let uses = USES.map(|(_, used)| format!("(?-u:\\b)({used})"));
        RegexSet::new(uses).expect("the patterns are valid")
    });
    let used = USED.matches(code).into_iter().map(|index| USES[index].0);
    let headers = SMALL_HEADERS.into_iter().chain(used);
    headers.map(|name| format!("#include <{name}>\n")).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_header_is_supplied_for_a_use_and_not_for_a_variable_of_its_name() {
        let includes =
            relied_on("int map[9], count; unordered_map<int, int> seen; memset(map, 0, 9);");
        for (header, is_wanted) in [
            ("<cstdint>", true),
            ("<cstring>", true),
            ("<unordered_map>", true),
            ("<map>", false),
            ("<algorithm>", false),
        ] {
            assert_eq!(includes.contains(header), is_wanted, "{header}");
        }
    }
}
