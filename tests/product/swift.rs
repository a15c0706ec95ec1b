//! Swift: its forms, and the guarantees that every language has.

use serde_json::json;

use crate::installed_tools::needs;
use crate::sample_classes::{assert_outcomes, check, desk_with, swift};
use crate::support::Ran;
use crate::types_in_binaries::{check_echo, samples};

#[test]
fn swift_is_graded_unedited_with_fresh_state_and_limits() {
    needs!("swift");
    let inside = |owner: &str, modifier: &str| {
        format!("{owner} {{\n{modifier} {}\n}}", swift("", "").trim())
    };
    check(
        &[
            ("state.swift", swift("import Foundation\nvar calls = [0]\nprint(\"top\")", "calls[0] += 1; precondition(calls == [1]); print(key)"), "pass"),
            ("main.swift", swift("@main struct App { static func main() { fatalError() } }\nstruct Kind {}\nfunc serve() {}", ""), "pass"),
            ("method.swift", inside("struct Solution", "mutating"), "pass"),
            ("shared.swift", inside("enum Lock", "static").replace("_ ", ""), "pass"),
            ("defaults.swift", "private func solution(_ a: [[Int8]], _ b: [[Double]], _ one: Int8 = 1) throws -> Int { a[0][0] == one ? 1 : 0 }".into(), "pass"),
            ("flat.swift", "func solution(_ a: [Int], _ b: [Int]) -> Bool { true }".into(), "compile_error: func solution(_ key: [[Int]], _ lock: [[Int]]) -> Bool"),
            ("short.swift", "func solution(_ a: [[Int]]) -> Bool { true }".into(), "compile_error: _ lock: [[Int]]"),
            ("typo.swift", swift("", "missing += 1"), "compile_error: typo.swift:3:"),
            ("fatal.swift", swift("", "if key.count > 0 { fatalError(\"why\") }"), "crash: fatal.swift:3: Fatal error: why"),
            ("hog.swift", swift("", "var all = [[Int]](); while key.count > 0 { all.append(Array(repeating: 1, count: 1 << 17)) }; print(all)"), "memory"),
            ("spins.swift", swift("", "while Int.random(in: 0...9) < 10 {}"), "timeout"),
            ("confined.swift", swift("import Foundation", "precondition(fopen(\"/etc/passwd\", \"r\") == nil)"), "pass"),
        ],
        "-t 0.5 -m 128",
    );
}

#[test]
fn a_brute_force_in_swift_passes_and_a_crash_gets_its_line() {
    needs!("swift");
    let class = [(
        "brute.swift",
        include_str!("../solutions/brute.swift").into(),
        "pass",
    )];
    let desk = desk_with(&class);
    assert_outcomes(&desk.run("grade class --format json"), &class, "");
    let mut portable = desk.command("grade class -c cases.csv --format json --no-sandbox");
    desk.put("class/brute.swift", swift("import Foundation", ""));
    assert_outcomes(
        &Ran::of(portable.env("LOCKJUDGE_PORTABLE", "1")),
        &class,
        "portable",
    );
    desk.put("far.swift", swift("", "print(key[key.count])"));
    let ran = desk.run("grade far.swift -c cases.csv");
    assert!(
        ran.out.contains("far.swift:3: Index out of range"),
        "{}",
        ran.out
    );
}

#[test]
fn every_type_comes_back_from_swift() {
    needs!("swift");
    for (scalar, in_swift) in [
        ("int", "Int"),
        ("long", "Int64"),
        ("double", "Double"),
        ("bool", "Bool"),
        ("string", "String"),
    ] {
        for depth in 0..=2 {
            let kind = "[".repeat(depth) + in_swift + &"]".repeat(depth);
            let echo = format!("func solution(_ x: {kind}) -> {kind} {{ x }}");
            check_echo(
                &(scalar.to_owned() + &"[]".repeat(depth)),
                &samples(scalar, depth),
                &[("a.swift", echo, "pass")],
            );
        }
    }
    let narrow = "func solution(_ x: [Int16]) -> ArraySlice<Int16> { x[...] }";
    check_echo(
        "int[]",
        &[json!([70000])],
        &[("a.swift", narrow.into(), "crash: the value 70000")],
    );
}
