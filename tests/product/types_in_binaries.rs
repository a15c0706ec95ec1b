//! C++, Go and Rust take and return every type of a problem's signature.

use serde_json::{Map, Value, json};

use crate::sample_classes::{Member, check_problem as check, desk_with_problem, gradable};

/// Each scalar has its name in C++, Go and Rust.
const SCALARS: [(&str, [&str; 3]); 5] = [
    ("int", ["int", "int", "i32"]),
    ("long", ["long long", "int64", "i64"]),
    ("double", ["double", "float64", "f64"]),
    ("bool", ["bool", "bool", "bool"]),
    ("string", ["string", "string", "String"]),
];

fn awkward_values(scalar: &str) -> Vec<Value> {
    match scalar {
        "int" => vec![json!(i32::MIN), json!(0), json!(i32::MAX)],
        "long" => vec![json!(i64::MIN), json!((1_i64 << 53) + 1), json!(i64::MAX)],
        "double" => vec![json!(-0.1), json!(5), json!(1e300), json!(2.5e-300)],
        "bool" => vec![json!(true), json!(false)],
        _ => vec![json!(""), json!("열쇠 🔑 \"a\" \\n \0\r\n\t\u{1f}\u{2028}")],
    }
}

pub fn samples(scalar: &str, depth: usize) -> Vec<Value> {
    let values = awkward_values(scalar);
    match depth {
        0 => values,
        1 => vec![json!([]), json!(values)],
        _ => vec![json!([]), json!([[]]), json!([values, [], [values[0]]])],
    }
}

/// Spells a type in the signature, and then in C++, Go and Rust.
fn spellings((scalar, [cpp, go, rust]): (&str, [&str; 3]), depth: usize) -> [String; 4] {
    [
        scalar.to_owned() + &"[]".repeat(depth),
        "vector<".repeat(depth) + cpp + &">".repeat(depth),
        "[]".repeat(depth) + go,
        "Vec<".repeat(depth) + rust + &">".repeat(depth),
    ]
}

fn cpp(code: &str) -> String {
    format!("#include <string>\n#include <vector>\nusing namespace std;\n{code}")
}

pub fn check_echo(kind: &str, values: &[Value], class: &[Member]) {
    let cases = values.iter().map(|it| json!({"x": it, "expected": it}));
    let signature = format!("solution(x: {kind}) -> {kind}");
    check(&signature, &Vec::from_iter(cases), class);
}

#[test]
fn every_type_comes_back_as_it_was_sent() {
    for scalar in SCALARS {
        for depth in 0..=2 {
            let [kind, in_cpp, in_go, in_rust] = spellings(scalar, depth);
            let in_cpp = cpp(&format!("{in_cpp} solution({in_cpp} x) {{ return x; }}"));
            let in_go = format!("func solution(x {in_go}) {in_go} {{ return x }}");
            let in_rust = format!("fn solution(x: {in_rust}) -> {in_rust} {{ x }}");
            let class = [
                ("a.cpp", in_cpp, "pass"),
                ("a.go", in_go, "pass"),
                ("a.rs", in_rust, "pass"),
            ];
            check_echo(&kind, &samples(scalar.0, depth), &class);
        }
    }
}

#[test]
fn all_types_arrive_in_one_call() {
    let (mut lists, mut case) = (<[Vec<String>; 4]>::default(), Map::new());
    for scalar in SCALARS {
        for depth in 0..=2 {
            let name = format!("{}_{depth}", scalar.0);
            let [kind, in_cpp, in_go, in_rust] = spellings(scalar, depth);
            lists[0].push(format!("{name}: {kind}"));
            lists[1].push(format!("{in_cpp} {name}"));
            lists[2].push(format!("{name} {in_go}"));
            lists[3].push(format!("{name}: {in_rust}"));
            case.insert(name, samples(scalar.0, depth).pop().unwrap());
        }
    }
    case.insert("expected".into(), case["string_2"].clone());
    let [kinds, in_cpp, in_go, in_rust] = lists.map(|list| list.join(", "));
    let in_cpp = cpp(&format!("auto solution({in_cpp}) {{ return string_2; }}"));
    let in_go = format!("func solution({in_go}) [][]string {{ return string_2 }}");
    let in_rust = format!("fn solution({in_rust}) -> Vec<Vec<String>> {{ string_2 }}");
    check(
        &format!("solution({kinds}) -> string[][]"),
        &[case.into()],
        &[
            ("a.cpp", in_cpp, "pass"),
            ("a.go", in_go, "pass"),
            ("a.rs", in_rust, "pass"),
        ],
    );
}

#[test]
fn large_arrays_come_back() {
    let numbers = Value::from_iter((0..400_000).map(|number| number * 5001 - 1_000_000_000));
    #[rustfmt::skip]
    check_echo("int[]", &[numbers, json!([1])], &[
        ("a.cpp", cpp("auto solution(vector<int> x) { return x; }"), "pass"),
        ("a.go", "func solution(x []int) []int { return x }".into(), "pass"),
        ("a.rs", "fn solution(x: Vec<i32>) -> Vec<i32> { x }".into(), "pass"),
    ]);
}

#[test]
fn arrays_take_other_forms() {
    let with = |header: &str, code: &str| cpp(&format!("#include <{header}>\n{code}"));
    #[rustfmt::skip]
    check_echo("int[]", &[json!([1, 0]), json!([0, 1])], &[
        ("alias.cpp", cpp("typedef long long ll; using vi = vector<ll>;\nconst vi& solution(const vi& x) noexcept { return x; }"), "pass"),
        ("bits.cpp", cpp("vector<bool> solution(vector<bool>& x) { return x; }"), "pass"),
        ("deque.cpp", with("deque", "deque<float> solution(deque<size_t>&& x) { return {x.begin(), x.end()}; }"), "pass"),
        ("list.cpp", with("list", "list<unsigned> solution(list<unsigned> x, int depth = 0) { return x; }"), "pass"),
        ("array.cpp", with("array", "array<long, 2> solution(array<long, 2> x) { return x; }"), "pass"),
        ("stack.cpp", with("stack", "auto solution(vector<int> x) { return stack<int, vector<int>>(x); }"), "pass"),
        ("tuple.cpp", with("tuple", "auto solution = [](vector<short> x) { return tuple(x[0], __int128(x[1])); };"), "pass"),
        ("template.cpp", cpp("template <class T> T solution(T& x) { return x; }"), "pass"),
        ("overload.cpp", cpp("int solution(int, int);\nauto solution(vector<long> x) { return pair(x[0], x[1]); }"), "pass"),
        ("class.cpp", cpp("struct Row { vector<int> v; Row(vector<int> v) : v(v) {} };\nauto solution(Row x) { return x.v; }"), "pass"),
        ("short.cpp", with("array", "auto solution(array<int, 1> x) { return x; }"), "crash: `x` has a length of 2"),
        ("named.go", "type row []uint8\nfunc solution(x row) [2]float32 { return [2]float32{float32(x[0]), float32(x[1])} }".into(), "pass"),
        ("any.go", "import \"math/big\"\nfunc solution(x [2]int64) any { return []any{x[0], big.NewInt(x[1])} }".into(), "pass"),
        ("nil.go", "func solution(x []int) any { return nil }".into(), "wrong: it returned <nil>"),
        ("slice.rs", "fn solution(x: &[usize]) -> &[usize] { x }".into(), "pass"),
        ("tuple.rs", "fn solution(x: [u8; 2]) -> (u8, f64) { (x[0], x[1] as f64) }".into(), "pass"),
        ("deque.rs", "use std::collections::*;\nfn solution(x: VecDeque<i128>) -> VecDeque<i128> { x }".into(), "pass"),
    ]);
}

#[test]
fn strings_take_other_forms() {
    #[rustfmt::skip]
    check_echo("string", &[json!("a"), json!("\"")], &[
        ("char.cpp", "char solution(char x) { return x; }".into(), "pass"),
        ("pointer.cpp", cpp("const char* solution(const char* x) { return x; }"), "pass"),
        ("view.cpp", cpp("string_view solution(string_view x) { return x; }"), "pass"),
        ("null.cpp", cpp("char* solution(string x) { return nullptr; }"), "wrong: it returned null"),
        ("broken.cpp", cpp("string solution(string x) { return \"\\xff\"; }"), "wrong"),
        ("rune.go", "func solution(x byte) rune { return rune(x) }".into(), "pass"),
        ("bytes.go", "func solution(x []rune) []byte { return []byte(string(x)) }".into(), "pass"),
        ("str.rs", "fn solution(x: &str) -> &str { x }".into(), "pass"),
        ("char.rs", "fn solution(x: char) -> char { x }".into(), "pass"),
    ]);
}

#[test]
fn an_argument_is_never_truncated() {
    let misfit = "crash: the argument `x` has the value -3000000001, which does not fit in";
    #[rustfmt::skip]
    check_echo("long", &[json!(-3_000_000_001_i64)], &[
        ("int.cpp", cpp("long solution(int x) { return x; }"), misfit),
        ("unsigned.cpp", cpp("long solution(size_t x) { return x; }"), misfit),
        ("float.cpp", cpp("long solution(float x) { return x; }"), misfit),
        ("double.cpp", cpp("double solution(double x) { return x; }"), "pass"),
        ("overloads.cpp", cpp("int solution(int x) { return x; }\nint solution(string) { return 0; }"), "compile_error: called as"),
        ("nan.cpp", cpp("double solution(long) { return __builtin_nan(\"\"); }"), "wrong: it returned nan"),
        ("int.go", "func solution(x int32) int32 { return x }".into(), misfit),
        ("unsigned.go", "func solution(x uint64) int64 { return int64(x) }".into(), misfit),
        ("float.go", "func solution(x float32) float32 { return x }".into(), misfit),
        ("int.rs", "fn solution(x: i32) -> i32 { x }".into(), misfit),
        ("float.rs", "fn solution(x: f32) -> f32 { x }".into(), misfit),
    ]);
    let misfit = "crash: the argument `x` has the value 2.5";
    #[rustfmt::skip]
    check_echo("double[]", &[json!([1, 2.5])], &[
        ("float.cpp", cpp("auto solution(vector<float> x) { return x; }"), "pass"),
        ("int.cpp", cpp("auto solution(vector<int> x) { return x; }"), misfit),
        ("int.go", "func solution(x []int) []int { return x }".into(), misfit),
        ("int.rs", "fn solution(x: Vec<i32>) -> Vec<i32> { x }".into(), misfit),
    ]);
}

#[test]
fn a_misfit_fails_only_its_own_case() {
    #[rustfmt::skip]
    let class = [
        ("a.cpp", cpp("int solution(int x) { return x; }"), ""),
        ("a.go", "func solution(x int32) int32 { return x }".into(), ""),
        ("a.rs", "fn solution(x: i32) -> i32 { x }".into(), ""),
    ];
    let cases = [1 << 40, 1_i64].map(|it| json!({"x": it, "expected": it}));
    let desk = desk_with_problem("solution(x: long) -> long", &cases, &class);
    let ran = desk.run("grade class -p problem --format json");
    for place in 0..gradable(&class).count() {
        assert_eq!(ran.column(place, "verdict"), ["crash", "pass"]);
    }
}

#[test]
fn a_wrong_signature_shows_the_wanted_one() {
    let in_cpp = "compile_error: `vector<string> solution(vector<int> nums, long long limit)`";
    let in_go = "compile_error: `func solution(nums []int, limit int64) []string`";
    let in_rust = "compile_error: `fn solution(nums: Vec<i32>, limit: i64) -> Vec<String>`";
    let case = json!({"nums": [1], "limit": 1, "expected": []});
    #[rustfmt::skip]
    check("solution(nums: int[], limit: long) -> string[]", &[case], &[
        ("few.cpp", cpp("vector<string> solution(vector<int>) { return {}; }"), in_cpp),
        ("many.cpp", cpp("vector<string> solution(vector<int>, long, int) { return {}; }"), in_cpp),
        ("kind.cpp", cpp("vector<string> solution(string, long) { return {}; }"), in_cpp),
        ("depth.cpp", cpp("vector<string> solution(int, long) { return {}; }"), in_cpp),
        ("answer.cpp", cpp("string solution(vector<int>, long) { return {}; }"), in_cpp),
        ("void.cpp", cpp("void solution(vector<int>, long) {}"), in_cpp),
        ("few.go", "func solution(a []int) []string { return nil }".into(), in_go),
        ("kind.go", "func solution(a string, b int) []string { return nil }".into(), in_go),
        ("answer.go", "func solution(a []int, b int) string { return \"\" }".into(), in_go),
        ("void.go", "func solution(a []int, b int) {}".into(), in_go),
        ("few.rs", "fn solution(_: Vec<i32>) -> Vec<String> { vec![] }".into(), in_rust),
        ("kind.rs", "fn solution(_: String, _: i64) -> Vec<String> { vec![] }".into(), in_rust),
        ("answer.rs", "fn solution(_: Vec<i32>, _: i64) -> i32 { 0 }".into(), in_rust),
    ]);
}
