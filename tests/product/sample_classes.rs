//! Small classes of submissions, each with the outcome that it must get.

use serde_json::Value;

use crate::installed_tools::{can_grade, swift_root_entry};
use crate::support::{Desk, Ran};

pub const PYTHON: &str = include_str!("../solutions/brute.py");
pub const JAVASCRIPT: &str = include_str!("../solutions/brute.js");
pub const JAVA: &str = include_str!("../solutions/brute.java");
pub const CPP: &str = include_str!("../solutions/brute.cpp");

/// The answer is the key's first cell, so that a fixture can be one line long.
pub const CASES: &str = "name,key,lock,expected\nyes,100/010/000,111/101/011,true\nno,010/000/001,011/110/111,false\nagain,111/111/111,011/111/111,true\n";

pub fn python(top: &str, body: &str) -> String {
    format!(
        "{top}\ndef solution(key, lock):\n    {}\n    return key[0][0] == 1\n",
        body.replace('\n', "\n    ")
    )
}

pub fn javascript(top: &str, body: &str) -> String {
    format!("{top}\nfunction solution(key, lock) {{\n{body};\nreturn key[0][0] === 1;\n}}")
}

pub fn java(members: &str, body: &str) -> String {
    format!(
        "class Solution {{ {members}\npublic boolean solution(int[][] key, int[][] lock) throws Exception {{\n{body};\nreturn key[0][0] == 1; }} }}"
    )
}

pub fn cpp(top: &str, body: &str) -> String {
    format!(
        "#include <vector>\n{top}\nusing namespace std;\nbool solution(vector<vector<int>> key, vector<vector<int>> lock) {{\n{body};\nreturn key[0][0] == 1; }}"
    )
}

/// A file's name, its source, and `VERDICT` or `VERDICT: text that the report holds`.
pub type Member = (&'static str, String, &'static str);

/// The members whose language is installed.
pub fn gradable(class: &[Member]) -> impl Iterator<Item = &Member> {
    class.iter().filter(|(name, ..)| can_grade(name))
}

pub fn desk_with(class: &[Member]) -> Desk {
    let mut desk = Desk::new();
    // No other language is installed where Swift is, so Swift has classes of its own.
    if !class.is_empty() && class.iter().all(|(name, ..)| name.ends_with(".swift")) {
        desk.entry = swift_root_entry();
    }
    desk.put("cases.csv", CASES);
    gradable(class).for_each(|(name, source, _)| _ = desk.put(&format!("class/{name}"), source));
    desk
}

pub fn contestant(ran: &Ran, name: &str) -> Value {
    let found = ran.json()["contestants"]
        .as_array()
        .unwrap()
        .iter()
        .find(|contestant| contestant["name"] == name)
        .cloned();
    found.unwrap_or_else(|| panic!("no row for {name}: {}", ran.out))
}

/// All that a row says about its results, as JSON text. The file's own name counts only before a line number.
fn words_of(row: &Value) -> String {
    let results = row["results"].as_array().unwrap().iter();
    let texts = results
        .flat_map(|result| ["message", "signal", "trace", "output"].map(|field| &result[field]));
    let words: String = texts
        .chain([&row["message"]])
        .map(Value::to_string)
        .collect();
    let name = regex::escape(row["name"].as_str().unwrap());
    regex::Regex::new(&format!(r"{name}(?<after>[^:\\])"))
        .unwrap()
        .replace_all(&words, "$after")
        .into_owned()
}

pub fn assert_outcomes(ran: &Ran, class: &[Member], context: &str) {
    let is_off = |(name, _, outcome): &Member| {
        let (verdict, text) = outcome.split_once(": ").unwrap_or((outcome, ""));
        let row = contestant(ran, name);
        let results = row["results"].as_array().unwrap();
        let is_right = !results.is_empty()
            && results.iter().all(|result| result["verdict"] == verdict)
            && words_of(&row).contains(text);
        (!is_right).then(|| {
            format!(
                "{name} should be `{outcome}`: {:.500}",
                format!("{} {}", row["message"], row["results"])
            )
        })
    };
    let off: Vec<String> = gradable(class).filter_map(is_off).collect();
    assert!(off.is_empty(), "{context}\n{}", off.join("\n"));
}

/// Grades the class in both isolation modes, which must agree with what it says.
pub fn check(class: &[Member], flags: &str) {
    let desk = desk_with(class);
    for mode in ["--isolation fast -j1", "--isolation process -j3"] {
        assert_outcomes(
            &desk.run(&format!(
                "grade class -c cases.csv --format json {mode} {flags}"
            )),
            class,
            mode,
        );
    }
}

pub fn kotlin(top: &str, body: &str) -> String {
    format!(
        "{top}\nclass Solution {{\nfun solution(key: Array<IntArray>, lock: Array<IntArray>): Boolean {{\n{body}\nreturn key[0][0] == 1 }} }}"
    )
}

pub fn go(top: &str, body: &str) -> String {
    format!(
        "{top}\nfunc solution(key [][]int, lock [][]int) bool {{\n{body}\nreturn key[0][0] == 1\n}}"
    )
}

pub fn rust(top: &str, body: &str) -> String {
    format!(
        "{top}\nfn solution(mut key: Vec<Vec<i32>>, lock: Vec<Vec<i32>>) -> bool {{\n{body};\nkey[0][0] == 1\n}}"
    )
}

pub fn c(top: &str, body: &str) -> String {
    format!(
        "#include <stdbool.h>\n#include <stdlib.h>\n{top}\nbool solution(int** key, size_t key_rows, size_t key_cols, int** lock, size_t lock_rows, size_t lock_cols) {{\n{body};\nreturn key[0][0] == 1; }}"
    )
}

pub fn csharp(members: &str, body: &str) -> String {
    format!(
        "using System;\npublic class Solution {{ {members}\npublic bool solution(int[,] key, int[,] @lock) {{\n{body};\nreturn key[0, 0] == 1; }} }}"
    )
}

pub fn swift(top: &str, body: &str) -> String {
    format!(
        "{top}\nfunc solution(_ key: [[Int]], _ lock: [[Int]]) -> Bool {{\n{body}\nreturn key[0][0] == 1\n}}"
    )
}

/// Puts the class beside a folder called `problem`. Each case is an object with the arguments and `expected`.
pub fn desk_with_problem(signature: &str, cases: &[Value], class: &[Member]) -> Desk {
    let desk = desk_with(class);
    desk.put(
        "problem/problem.toml",
        format!("signature = \"{signature}\"\n"),
    );
    let lines = Vec::from_iter(cases.iter().map(Value::to_string));
    desk.put("problem/cases/all.jsonl", lines.join("\n"));
    desk
}

/// Grades the class on a problem of its own, in both isolation modes.
pub fn check_problem(signature: &str, cases: &[Value], class: &[Member]) {
    let desk = desk_with_problem(signature, cases, class);
    for mode in ["--isolation fast -j1", "--isolation process -j2"] {
        let ran = desk.run(&format!("grade class -p problem --format json {mode}"));
        assert_outcomes(&ran, class, &format!("{signature} {mode}"));
    }
}
