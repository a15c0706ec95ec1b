//! C#: its forms, and the guarantees that every language has.

use serde_json::json;

use crate::installed_tools::needs;
use crate::sample_classes::{assert_outcomes, check, csharp, desk_with};
use crate::types_in_binaries::{check_echo, samples};

fn solution(method: &str) -> String {
    format!(
        "using System.Collections.Generic;\nusing System.Linq;\npublic class Solution {{ {method} }}"
    )
}

#[test]
fn csharp_is_graded_unedited_with_fresh_state_and_limits() {
    needs!("csharp");
    let once = |test: &str| format!("if ({test}) throw new Exception(\"stale\")");
    check(
        &[
            ("state.cs", csharp("static int calls; class Box<T> { public static int n; }", &once("calls++ + Box<int>.n++ > 0")), "pass"),
            ("environment.cs", csharp("", &(once("Environment.GetEnvironmentVariable(\"A\") != null") + "; Environment.SetEnvironmentVariable(\"A\", \"1\")")), "pass"),
            ("main.cs", csharp("static void Main() { throw null; }", "Console.Write(\"열쇠\"); Console.Out.Close()"), "pass"),
            ("nested.cs", "namespace Lockjudge { class Harness { class Inner { static bool solution(long[][] key, System.Collections.Generic.List<int[]> b, int c = 1) => key[0][0] == c; } } }".into(), "pass"),
            ("deep.cs", csharp("int Down(int n) => n == 0 ? 0 : 1 + Down(n - 1);", "Down(200000)"), "pass"),
            ("big.cs", csharp("", "System.Numerics.BigInteger.Pow(2, 99)"), "pass"),
            ("text.cs", csharp("", "").replace("bool", "string").replace("key[0, 0] == 1", "\"yes\""), "wrong: yes"),
            ("flat.cs", solution("public bool solution(int[] key, int[] b) => true;"), "compile_error: public bool solution(int[,] key, int[,] @lock)"),
            ("typo.cs", csharp("", "missing++"), "compile_error: typo.cs:4:"),
            ("index.cs", csharp("", "key[9, 9] = 1"), "crash: (index.cs:4)"),
            ("null.cs", csharp("int[] none;", "none[0] = 1"), "crash: NullReferenceException"),
            ("early.cs", csharp("static int zero, n = 1 / zero;", ""), "crash: DivideByZeroException"),
            ("endless.cs", csharp("int Down(int n) => 1 + Down(n - 1);", "Down(0)"), "crash: StackOverflow"),
            ("exits.cs", csharp("", "Environment.Exit(0)"), "crash"),
            ("hog.cs", csharp("", "var all = new System.Collections.ArrayList(); for (;;) all.Add(new string('x', 1 << 20))"), "memory"),
            ("spins.cs", csharp("", "for (;;)"), "timeout"),
            ("confined.cs", csharp("", "System.IO.File.ReadAllText(\"/etc/passwd\")"), "crash: /etc/passwd"),
        ],
        "-t 2 -m 256",
    );
}

#[test]
fn a_brute_force_in_csharp_passes() {
    needs!("csharp");
    let class = [(
        "brute.cs",
        include_str!("../solutions/brute.cs").into(),
        "pass",
    )];
    assert_outcomes(
        &desk_with(&class).run("grade class --format json"),
        &class,
        "",
    );
}

#[test]
fn every_type_comes_back_from_csharp() {
    needs!("csharp");
    for scalar in ["int", "long", "double", "bool", "string"] {
        let overload =
            |levels| format!("public {scalar}{levels} solution({scalar}{levels} x) => x;");
        let jagged = solution(&["", "[]", "[][]"].map(overload).concat());
        for depth in 0..=2 {
            let kind = scalar.to_owned() + &"[]".repeat(depth);
            check_echo(
                &kind,
                &samples(scalar, depth),
                &[("a.cs", jagged.clone(), "pass")],
            );
        }
        let (kind, row) = (format!("{scalar}[][]"), samples(scalar, 0));
        let rectangular = |outcome| [("a.cs", solution(&overload("[,]")), outcome)];
        check_echo(
            &kind,
            &[json!([]), json!([row, row, row])],
            &rectangular("pass"),
        );
        check_echo(
            &kind,
            &[json!([row, []])],
            &rectangular("crash: rows of different lengths"),
        );
    }
}

#[test]
fn csharp_may_use_other_collections_and_numbers() {
    needs!("csharp");
    check_echo(
        "long[]",
        &[json!([1, -2, 70000])],
        &[
            (
                "list.cs",
                solution("public List<int> solution(IList<int> x) => x.ToList();"),
                "pass",
            ),
            (
                "lazy.cs",
                solution(
                    "public IEnumerable<double> solution(long[] x) => x.Select(it => it * 1.0);",
                ),
                "pass",
            ),
            (
                "narrow.cs",
                solution("public short[] solution(short[] x) => x;"),
                "crash: the value 70000",
            ),
            (
                "null.cs",
                solution("public long[] solution(long[] x) => null;"),
                "wrong: null",
            ),
        ],
    );
}
