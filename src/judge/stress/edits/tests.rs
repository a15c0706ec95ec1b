use super::*;
use crate::language::LANGUAGES;
use crate::support::dice::Dice;

/// A `Spelling` is one small function in a language, with the slips that only that language spells so.
struct Spelling {
    label: &'static str,
    right: &'static str,
    slips: &'static [(Genre, &'static str, &'static str)],
}

/// Each is some right code and a slip in its place. Every spelling has the right code.
const SHARED_SLIPS: [(Genre, &str, &str); 7] = [
    (Genre::Operator, "x >= 7", "x > 7"),
    (Genre::Number, "x >= 7", "x >= 8"),
    (Genre::Bound, "a[c + 1]", "a[c]"),
    (Genre::Bound, "a[c + 1]", "a[c + 1 - 1]"),
    (Genre::LoopStart, "1 - n", "0"),
    (Genre::Variable, "x * m", "x * n"),
    (Genre::Swap, "(s, x)", "(x, s)"),
];

const SPELLINGS: [Spelling; 10] = [
    Spelling {
        label: "python",
        right: "def solution(g, a, w):
    n = len(g)
    m = len(g[0])
    a = sorted(a)
    w.sort(key=int)
    s = 0
    for c in range(1 - n, m):
        x = a[c + 1]
        if x >= 7: s = -1000000; break
        s = max(s, x) + x * m
    return s",
        slips: &[
            (Genre::Dimension, "len(g[0])", "len(g)"),
            (Genre::Dimension, "len(g)", "len(g[0])"),
            (Genre::MissingSort, "a = sorted(a)", ""),
            (Genre::NumericOrder, "key=int", ""),
            (Genre::Rejection, "s = -1000000; ", ""),
            (Genre::Extreme, "max", "min"),
        ],
    },
    Spelling {
        label: "java",
        right: "long solution(int[][] g, int[] a, String[] w) {
    int n = g.length;
    int m = g[0].length;
    Arrays.sort(a);
    Arrays.sort(w, java.util.Comparator.comparingLong(Long::parseLong));
    long s = 0;
    for (int c = 1 - n; c < m; c++) {
        int x = a[c + 1];
        if (x >= 7) { s = -1000000; break; }
        s = Math.max(s, x) + x * m + x * 1L * x;
    }
    return s;
}",
        slips: &[
            (Genre::Dimension, "g[0].length", "g.length"),
            (Genre::Dimension, "g.length", "g[0].length"),
            (Genre::MissingSort, "Arrays.sort(a);", ""),
            (Genre::NumericOrder, ", java.util.Comparator.comparingLong(Long::parseLong)", ""),
            (Genre::Rejection, "{ s = -1000000; break; }", "break;"),
            (Genre::Extreme, "max", "min"),
            (Genre::Width, "long s =", "int s ="),
            (Genre::Width, "* 1L ", ""),
        ],
    },
    Spelling {
        label: "cpp",
        right: "long long solution(vector<vector<int>> g, vector<int> a, vector<string> w) {
    int n = g.size();
    int m = g[0].size();
    std::sort(a.begin(), a.end());
    sort(w.begin(), w.end(), [](auto& p, auto& q) { return stoll(p) < stoll(q); });
    long long s = 0;
    for (int c = 1 - n; c < m; c++) {
        int x = a[c + 1];
        if (x >= 7) return 0;
        s = max(s, x) + x * m + *min_element(a.begin(), a.end());
    }
    return 0;
}",
        slips: &[
            (Genre::Dimension, "g[0].size", "g.size"),
            (Genre::Dimension, "g.size", "g[0].size"),
            (Genre::MissingSort, "std::sort(a.begin(), a.end());", ""),
            (Genre::NumericOrder, ", [](auto& p, auto& q) { return stoll(p) < stoll(q); }", ""),
            (Genre::Rejection, ") return 0", ") continue"),
            (Genre::Extreme, "min_element", "max_element"),
            (Genre::Width, "long long s =", "int s ="),
        ],
    },
    Spelling {
        label: "c",
        right: "long long solution(int** g, size_t g_rows, size_t g_cols, int a[], size_t a_len) {
    int n = g_rows;
    int m = g_cols;
    for (size_t p = 1; p < a_len; p++) for (size_t q = p; q > 0 && a[q - 1] > a[q]; q--) { long long kept = a[q]; a[q] = a[q - 1]; a[q - 1] = kept; }
    long long s = 0;
    for (int c = 1 - n; c < m; c++) {
        int x = a[c + 1];
        if (x >= 7) { s = -1000000; break; }
        s = fmax(s, x) + x * m;
    }
    return s;
}",
        slips: &[
            (Genre::Dimension, "= g_cols", "= g_rows"),
            (Genre::Dimension, "= g_rows", "= g_cols"),
            (Genre::MissingSort, "for (size_t p = 1;", ""),
            (Genre::Rejection, "{ s = -1000000; break; }", "break;"),
            (Genre::Extreme, "fmax", "fmin"),
            (Genre::Width, "long long s =", "int s ="),
        ],
    },
    Spelling {
        label: "csharp",
        right: "public long solution(int[,] g, int[] a, string[] w) {
    int n = g.GetLength(0);
    int m = g.GetLength(1);
    Array.Sort(a);
    Array.Sort(w, (p, q) => long.Parse(p).CompareTo(long.Parse(q)));
    long s = 0;
    for (int c = 1 - n; c < m; c++) {
        int x = a[c + 1];
        if (x >= 7) { s = -1000000; break; }
        s = Math.Max(s, x) + x * m + g[n, m];
    }
    return s;
}",
        slips: &[
            (Genre::Dimension, "GetLength(1)", "GetLength(0)"),
            (Genre::Dimension, "GetLength(0)", "GetLength(1)"),
            (Genre::MissingSort, "Array.Sort(a);", ""),
            (Genre::NumericOrder, ", (p, q) => long.Parse(p).CompareTo(long.Parse(q))", ""),
            (Genre::Rejection, "{ s = -1000000; break; }", "break;"),
            (Genre::Extreme, "Max", "Min"),
            (Genre::Width, "long s =", "int s ="),
            (Genre::Swap, "[n, m]", "[m, n]"),
        ],
    },
    Spelling {
        label: "javascript",
        right: "function solution(g, a, w) {
    const n = g.length;
    const m = g[0].length;
    a.sort((a, b) => a - b);
    w.sort((a, b) => b - a);
    let s = 0;
    for (let c = 1 - n; c < m; c++) {
        const x = a[c + 1];
        if (x >= 7) { s = -1000000; break; }
        s = Math.max(s, x) + x * m + g[n][m];
    }
    return new Float64Array(s);
}",
        slips: &[
            (Genre::Dimension, "g[0].length", "g.length"),
            (Genre::Dimension, "g.length", "g[0].length"),
            (Genre::MissingSort, "a.sort((a, b) => a - b);", ""),
            (Genre::NumericOrder, "(a, b) => a - b", ""),
            (Genre::NumericOrder, "(a, b) => b - a", ""),
            (Genre::Rejection, "{ s = -1000000; break; }", "break;"),
            (Genre::Extreme, "max", "min"),
            (Genre::Width, "Float64Array", "Int32Array"),
            (Genre::Swap, "[n][m]", "[m][n]"),
            (Genre::Operator, "return ", "return !"),
        ],
    },
    Spelling {
        label: "kotlin",
        right: "fun solution(g: Array<IntArray>, a: IntArray, w: Array<String>): Long {
    val n = g.size
    val m = g[0].size
    a.sort()
    w.sortBy { it.toLong() }
    var s = 0L
    for (c in 1 - n until m) {
        val x = a[c + 1]
        if (x >= 7) return 0
        s = maxOf(s, x) + x * m
    }
    return 0
}",
        slips: &[
            (Genre::Dimension, "g[0].size", "g.size"),
            (Genre::Dimension, "g.size", "g[0].size"),
            (Genre::MissingSort, "a.sort()", ""),
            (Genre::NumericOrder, "sortBy { it.toLong() }", "sort()"),
            (Genre::Rejection, ") return 0", ") break"),
            (Genre::Extreme, "maxOf", "minOf"),
            (Genre::Width, "0L", "0"),
            (Genre::Operator, " until ", ".."),
        ],
    },
    Spelling {
        label: "go",
        right: "func solution(g [][]int, a []int, w []string) int {
    n := len(g)
    m := len(g[0])
    sort.Ints(a)
    sort.Slice(w, func(p, q int) bool { return len(w[p]) < len(w[q]) || len(w[p]) == len(w[q]) && w[p] < w[q] })
    s := 0
    for c := 1 - n; c < m; c++ {
        x := a[c + 1]
        if x >= 7 { s = -1000000; break }
        s = max(s, x) + x * m
    }
    return int64(s)
}",
        slips: &[
            (Genre::Dimension, "len(g[0])", "len(g)"),
            (Genre::Dimension, "len(g)", "len(g[0])"),
            (Genre::MissingSort, "sort.Ints(a)", ""),
            (Genre::NumericOrder, "Slice(w, func(p, q int) bool { return len(w[p]) < len(w[q]) || len(w[p]) == len(w[q]) && w[p] < w[q] })", "Strings(w)"),
            (Genre::Rejection, "s = -1000000; ", ""),
            (Genre::Extreme, "max", "min"),
            (Genre::Width, "int64", "int32"),
        ],
    },
    Spelling {
        label: "rust",
        right: "fn solution(g: Vec<Vec<i32>>, a: Vec<i32>, mut w: Vec<String>) -> i64 {
    let n = g.len();
    let m = g[0].len();
    let mut a = a.to_vec(); a.sort();
    w.sort_by_key(|it| it.parse::<i64>().unwrap());
    let mut s = 0;
    for c in 1 - n..=m {
        let x = a[c + 1];
        if x >= 7 { s = -1000000; break; }
        s = cmp::max(s, x) + x * m;
        s += x as i64;
    }
    s
}",
        slips: &[
            (Genre::Dimension, "g[0].len", "g.len"),
            (Genre::Dimension, "g.len", "g[0].len"),
            (Genre::MissingSort, "let mut a = a.to_vec();", ""),
            (Genre::NumericOrder, "sort_by_key(|it| it.parse::<i64>().unwrap())", "sort()"),
            (Genre::Rejection, "s = -1000000; ", ""),
            (Genre::Extreme, "max", "min"),
            (Genre::Width, " as i64", ""),
            (Genre::Operator, "..=", ".."),
        ],
    },
    Spelling {
        label: "swift",
        right: "func solution(_ g: [[Int]], _ a: [Int], _ w: [String]) -> Int64 {
    let n = g.count
    let m = g[0].count
    let a = a.sorted()
    let v = w.sorted(by: { p, q in Int(p)! < Int(q)! })
    var s = 0
    for c in 1 - n...m {
        let x = a[c + 1]
        if x >= 7 { s = -1000000; break }
        s = max(s, x) + x * m
    }
    return Int64(s)
}",
        slips: &[
            (Genre::Dimension, "g[0].count", "g.count"),
            (Genre::Dimension, "g.count", "g[0].count"),
            (Genre::MissingSort, "let a = a.sorted()", ""),
            (Genre::NumericOrder, "by: { p, q in Int(p)! < Int(q)! }", ""),
            (Genre::Rejection, "s = -1000000; ", ""),
            (Genre::Extreme, "max", "min"),
            (Genre::Width, "Int64(s)", "Int32(s)"),
            (Genre::Operator, "...", "..<"),
        ],
    },
];

fn language(label: &str) -> &'static Language {
    Language::labelled(label).unwrap()
}

fn edited(source: &str, label: &str, genre: Genre) -> Vec<String> {
    let mut edits = edits(source, language(label));
    edits.retain(|edit| edit.genre == genre);
    Vec::from_iter(edits.chunks(1).map(|edit| applied(source, edit)))
}

/// A sort may go anywhere before the loop that needs it.
fn sorted_lines(text: &str) -> Vec<&str> {
    let mut lines = Vec::from_iter(text.lines());
    lines.sort_unstable();
    lines
}

#[test]
fn each_slip_in_each_language_has_an_edit_of_its_genre_that_undoes_it() {
    assert_eq!(SPELLINGS.len(), LANGUAGES.len());
    for Spelling {
        label,
        right,
        slips,
    } in SPELLINGS
    {
        for &(genre, meant, slip) in SHARED_SLIPS.iter().chain(slips) {
            let slipped = if genre == Genre::MissingSort {
                Vec::from_iter(right.lines().filter(|line| !line.contains(meant))).join("\n")
            } else {
                right.replacen(meant, slip, 1)
            };
            assert_ne!(slipped, right, "{label} has no {meant}");
            let is_right = |text: &String| sorted_lines(text) == sorted_lines(right);
            let edited = edited(&slipped, label, genre);
            assert!(edited.iter().any(is_right), "{label}: {slip} for {meant}");
        }
    }
}

#[test]
fn comments_literals_imports_and_type_arguments_are_left_alone() {
    for (label, source) in [
        ("js", "f('a < b', `c <= 1`, /[<1]/) // 1 < 2"),
        ("py", "from a import *\n'''1 < 2''' # 3"),
        ("cpp", "#include <map>\nmap<string, vector<bool>> f();"),
    ] {
        for genre in [Genre::Operator, Genre::Number] {
            assert_eq!(edited(source, label, genre), [""; 0]);
        }
    }
    assert_eq!(edited("f(i32::min)", "rs", Genre::Extreme), ["f(i32::max)"]);
    assert_eq!(edited("0..<n", "swift", Genre::Operator), ["0...n"]);
}

#[test]
fn a_sort_goes_before_the_outermost_statement_and_brings_its_import() {
    let source = "import (\n\t\"fmt\"\n)\nfunc solution(a []int) {\n\tfor {\n\t\tf(a[0])\n\t}\n}";
    let wanted = source
        .replace("func", "import \"sort\"\nfunc")
        .replace("for", "sort.Ints(a)\n\tfor");
    let mut repairs = repairs(source, language("go"));
    assert!(repairs.any(|repair| applied(source, &repair) == wanted));
}

#[test]
fn twin_places_are_repaired_together() {
    let source = "for r in range(n - 1):\n  for c in range(n - 1): f()";
    let mut repairs = repairs(source, language("py"));
    assert!(repairs.any(|repair| applied(source, &repair) == source.replace(" - 1", "")));
}

#[test]
fn the_repairs_of_any_text_are_in_order_and_within_lines() {
    for (seed, spelling) in (0..100).zip(SPELLINGS.iter().cycle()) {
        let language = language(spelling.label);
        let tokens = Vec::from_iter(language.tokens(spelling.right));
        let mut dice = Dice::new(seed, 0);
        let mut piece = || {
            let start = dice.below(tokens.len() - 5);
            &spelling.right[tokens[start].span.start..tokens[start + 5].span.start]
        };
        let source = String::from_iter((0..8).map(|_| piece()));
        for repair in repairs(&source, language) {
            assert!(repair.is_sorted_by(|edit, next| edit.span.end <= next.span.start));
            let mut replaced = repair.iter().map(|edit| &source[edit.span.clone()]);
            assert!(replaced.all(|text| !text.contains('\n')), "{source}");
        }
    }
}
