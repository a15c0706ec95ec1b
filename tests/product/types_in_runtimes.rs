//! Every type, to and from Python, JavaScript, Java, Kotlin and `exec:`.

use serde_json::{Value, json};

use crate::sample_classes::{
    Member, assert_outcomes, check_problem as check, desk_with_problem, gradable,
};
use crate::support::{Desk, Ran};

const ECHO_COMMAND: &str = "exec:cat";

fn problem(signature: &str, cases: &[Value]) -> Desk {
    desk_with_problem(signature, cases, &[])
}

fn grade(desk: &Desk, class: &[Member], flags: &str) -> Ran {
    for (name, source, _) in gradable(class) {
        desk.put(&format!("class/{name}"), source);
    }
    desk.run(&format!("grade class -p problem --format json {flags}"))
}

fn echoes(values: &[Value]) -> Vec<Value> {
    values
        .iter()
        .map(|value| json!({"x": value, "expected": value}))
        .collect()
}

fn java(method: &str) -> String {
    format!("import java.util.*;\nclass Solution {{ {method} }}")
}

/// Lists the fifteen types, each with values that are hard to carry. A Number holds each of the longs.
fn samples() -> Vec<(String, Vec<Value>)> {
    let scalars = [
        ("int", json!([0, -1, i32::MAX, i32::MIN])),
        ("long", json!([-7, (1i64 << 53) - 1, 1i64 << 60, i64::MIN])),
        ("double", json!([0.1, -5.0, 1e300, 5e-324, 1e18])),
        ("bool", json!([true, false, true])),
        (
            "string",
            json!(["", "\u{feff}열쇠 🔑", "\"\\\0\r\n\t\u{2028}", " true "]),
        ),
    ];
    let mut samples = Vec::new();
    for (name, row) in scalars {
        let values = row.as_array().unwrap().clone();
        let ragged = json!([[], row, [values[1]], []]);
        samples.push((name.to_owned(), values));
        samples.push((format!("{name}[]"), vec![json!([]), row]));
        samples.push((format!("{name}[][]"), vec![json!([]), ragged]));
    }
    samples
}

/// The compiled sources have an overload for each type, so that one build serves every problem.
fn echo_class() -> Vec<Member> {
    let (mut methods, mut functions) = (String::new(), String::new());
    for scalar in ["int", "long", "double", "boolean", "String"] {
        for levels in ["", "[]", "[][]"] {
            methods += &format!("{scalar}{levels} solution({scalar}{levels} x) {{ return x; }}\n");
        }
    }
    for scalar in ["Int", "Long", "Double", "Boolean", "String"] {
        let row = format!("{scalar}Array").replace("StringArray", "Array<String>");
        for kind in [scalar, &row, &format!("Array<{row}>")] {
            functions += &format!("fun solution(x: {kind}) = x\n");
        }
    }
    vec![
        ("echo.py", "def solution(x):\n    return x".into(), "pass"),
        ("echo.js", "const solution = (x) => x".into(), "pass"),
        ("echo.java", java(&methods), "pass"),
        (
            "echo.kt",
            format!("class Solution {{ {functions} }}"),
            "pass",
        ),
    ]
}

fn check_echo(kind: &str, values: &[Value], class: &[Member]) {
    let desk = problem(&format!("solution(x: {kind}) -> {kind}"), &echoes(values));
    assert_outcomes(&grade(&desk, class, ""), class, kind);
    let ran = desk.run(&format!("grade {ECHO_COMMAND} -p problem --format json"));
    assert_eq!(
        ran.column(0, "verdict"),
        vec!["pass"; values.len()],
        "{kind}"
    );
}

#[test]
fn every_type_comes_back_unchanged() {
    for (kind, values) in samples() {
        check_echo(&kind, &values, &echo_class());
    }
}

#[test]
fn large_values_come_back_unchanged() {
    let rows = Vec::from_iter((0..60_000).map(|row| vec![row * 30_011; row as usize % 4]));
    check_echo("int[][]", &[json!(rows), json!([[1]])], &echo_class());
    let texts = json!(["🔑\n열".repeat(100_000), "a"]);
    check_echo("string[]", &[texts, json!([])], &echo_class());
}

#[test]
fn arguments_of_every_type_arrive_in_order() {
    let mut case = json!({"expected": "end"});
    let mut parameters = Vec::new();
    for (index, (kind, values)) in samples().into_iter().rev().enumerate() {
        case[format!("a{index}")] = values[1].clone();
        parameters.push(format!("a{index}: {kind}"));
    }
    case["last"] = "end".into();
    let objects = Vec::from_iter((0..15).map(|index| format!("Object a{index}"))).join(", ");
    check(
        &format!(
            "solution({}, last: string) -> string",
            parameters.join(", ")
        ),
        &[case],
        &[
            ("last.py", "solution = lambda *all: all[15]".into(), "pass"),
            (
                "last.js",
                "const solution = (...all) => all[15]".into(),
                "pass",
            ),
            (
                "last.java",
                java(&format!(
                    "String solution({objects}, String last) {{ return last; }}"
                )),
                "pass",
            ),
        ],
    );
}

#[test]
fn arrays_of_numbers_may_take_other_forms() {
    let python = |answer: &str| format!("import array\ndef solution(x):\n    return {answer}");
    let numpy = |answer: &str| format!("import numpy as np\n{}", python(answer));
    let javascript = |answer: &str| format!("function solution(x) {{ return {answer} }}");
    check(
        "solution(x: long[]) -> long[]",
        &echoes(&[json!([1, -2, 3])]),
        &[
            ("tuple.py", python("(True, -2.0, 3)"), "pass"),
            ("packed.py", python("array.array('q', x)"), "pass"),
            ("matrix.py", numpy("np.array(x)"), "pass"),
            (
                "values.py",
                numpy("[np.int8(1), np.float32(-2), np.longdouble(3)]"),
                "pass",
            ),
            (
                "huge.py",
                python("[10 ** 9999]"),
                "wrong: not a value of type long[]",
            ),
            (
                "nan.py",
                python("[float('nan')]"),
                "wrong: it returned [nan]",
            ),
            ("circle.py", python("x.append(x) or x"), "wrong: [...]"),
            (
                "none.py",
                python("None"),
                "wrong: it returned None, not a value of type long[]",
            ),
            (
                "half.py",
                python("[1, 2.5]"),
                "wrong: (at [1]: expected long, found 2.5)",
            ),
            ("big.js", javascript("x.map(BigInt)"), "pass"),
            (
                "typed.js",
                javascript("BigInt64Array.from(x, BigInt)"),
                "pass",
            ),
            ("packed.js", javascript("Int8Array.from(x)"), "pass"),
            (
                "patched.js",
                format!(
                    "String.prototype.slice = Array.prototype.join = Array.prototype.push = JSON.stringify = null\n{}",
                    javascript("x")
                ),
                "pass",
            ),
            ("hole.js", javascript("[1, , 3]"), "wrong: <1 empty item>"),
            (
                "narrow.java",
                java("int[] solution(int[] x) { return x; }"),
                "pass",
            ),
            (
                "list.java",
                java("List<Integer> solution(ArrayList<Integer> x) { return x; }"),
                "pass",
            ),
            (
                "stack.java",
                java(
                    "Stack<Double> solution(Double[] x) { Stack<Double> s = new Stack<>(); Collections.addAll(s, x); return s; }",
                ),
                "pass",
            ),
            (
                "big.java",
                java("Object solution(java.math.BigInteger[] x) { return x; }"),
                "pass",
            ),
            (
                "null.java",
                java("long[] solution(long[] x) { return null; }"),
                "wrong: it returned null",
            ),
            (
                "list.kt",
                "fun solution(x: List<Number>) = x.map { it.toInt() }".into(),
                "pass",
            ),
        ],
    );
}

#[test]
fn a_char_is_a_string_of_one_letter() {
    check(
        "solution(x: string[]) -> string[]",
        &echoes(&[json!(["열", "\""])]),
        &[(
            "chars.java",
            java("char[] solution(char[] x) { return x; }"),
            "pass",
        )],
    );
}

#[test]
fn a_wrong_signature_shows_the_wanted_one() {
    let in_script = "compile_error: `solution(nums, words)`";
    let in_java = "compile_error: `long solution(int[] nums, String[][] words)`";
    check(
        "solution(nums: int[], words: string[][]) -> long",
        &[json!({"nums": [1], "words": [], "expected": 1})],
        &[
            ("few.py", "def solution(a): return 1".into(), in_script),
            (
                "many.py",
                "def solution(a, b, c): return 1".into(),
                in_script,
            ),
            (
                "default.py",
                "def solution(a, b, c=1): return c".into(),
                "pass",
            ),
            (
                "many.js",
                "function solution(a, b, c) { return a[0] + c }".into(),
                in_script,
            ),
            (
                "spare.js",
                "function solution(a, b, c) { c = c || 0; return c + 1 }".into(),
                "pass",
            ),
            (
                "kinds.java",
                java("long solution(int[] a, String[] b) { return 1; }"),
                in_java,
            ),
            (
                "returns.java",
                java("String solution(int[] a, String[][] b) { return \"1\"; }"),
                in_java,
            ),
            (
                "void.java",
                java("void solution(int[] a, String[][] b) {}"),
                in_java,
            ),
            (
                "few.kt",
                "fun solution(a: IntArray) = 1".into(),
                "compile_error: `fun solution(nums: IntArray, words: Array<Array<String>>): Long`",
            ),
        ],
    );
}

#[test]
fn an_argument_that_does_not_fit_costs_only_its_own_case() {
    let desk = problem(
        "solution(x: long) -> long",
        &echoes(&[json!(1i64 << 40), json!(5)]),
    );
    let class = [("narrow.java", java("int solution(int x) { return x; }"), "")];
    if gradable(&class).count() > 0 {
        let ran = grade(&desk, &class, "-j1");
        assert_eq!(ran.column(0, "verdict"), ["crash", "pass"]);
        assert!(
            ran.out
                .contains("holds 1099511627776, which does not fit in int")
        );
    }
}

#[test]
fn an_answer_that_is_too_large_costs_only_its_own_case() {
    let desk = problem(
        "solution(x: string) -> string",
        &echoes(&[json!("large"), json!("small")]),
    );
    desk.put(
        "large.py",
        "def solution(x):\n    return 'a' * (257 << 20) if x == 'large' else x",
    );
    let command = "exec:sh -c 'grep small || head -c 270000000 /dev/zero'";
    let ran = Ran::of(
        desk.command("grade -p problem --format json -j1 -m 2048 large.py")
            .arg(command),
    );
    for contestant in 0..2 {
        assert_eq!(ran.column(contestant, "verdict"), ["wrong", "pass"]);
        assert_eq!(
            ran.column(contestant, "message")[0],
            "its answer is larger than 256 MB as JSON"
        );
    }
}
