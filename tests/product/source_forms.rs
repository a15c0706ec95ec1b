//! Submissions as people really write them, unedited.

use crate::sample_classes::{
    CASES, CPP, JAVA, JAVASCRIPT, PYTHON, check, cpp, desk_with, java, javascript, python,
};
use crate::support::Desk;

#[test]
fn python_forms() {
    check(
        &[
            ("plain.py", PYTHON.into(), "pass"),
            ("한글\u{2005}이름 2.py", format!("\u{feff}{}", PYTHON.trim_end().replace('\n', "\r\n")), "pass"),
            (
                "tests_at_top.py",
                format!("{PYTHON}\nprint(solution([[1]], [[0]]))\nif __name__ == '__main__':\n    input()"),
                "pass",
            ),
            (
                "numpy.py",
                "import numpy as np\ndef solution(key, lock):\n    return np.rot90(key, 4)[0, 0] == 1".into(),
                "pass",
            ),
            ("number.py", "solution = lambda key, lock: key[0][0]".into(), "pass"),
            (
                "state.py",
                python(
                    "import math, os\ncalls = []",
                    "calls.append(1)\nassert len(calls) == 1 and not hasattr(math, 'x')\nmath.x = 1",
                ),
                "pass",
            ),
            (
                "file_state.py",
                python("import os", "assert not os.path.exists('seen')\nopen('seen', 'w').close()"),
                "pass",
            ),
            ("early_file.py", python("f = open('log', 'w')", "assert f.tell() == 0\nf.write('x'); f.flush()"), "pass"),
            (
                "pool.py",
                python(
                    "from concurrent.futures import ThreadPoolExecutor\npool = ThreadPoolExecutor(1)\npool.submit(int).result()",
                    "pool.submit(int).result()",
                ),
                "pass",
            ),
            (
                "loud.py",
                python(
                    "import sys",
                    "print('answer 1 false\\n\\udc80' * 10 + 'x' * 45_000_000)\nsys.stdout.buffer.write(b'\\xff')\nsys.stdout.close()",
                ),
                "pass: answer 1 false",
            ),
            (
                "deep.py",
                python(
                    "import sys\nsys.setrecursionlimit(10**6)\ndown = lambda n: n and max(map(down, [n - 1]))",
                    "down(400)\nf = lambda n: n and f(n - 1)\nf(200_000)",
                ),
                "pass",
            ),
            (
                "seeded.py",
                python("import random\nrandom.seed(1)", "assert random.random() == random.Random(1).random()"),
                "pass",
            ),
            (
                "stack.py",
                python("import resource as r\nr.setrlimit(r.RLIMIT_STACK, r.getrlimit(r.RLIMIT_STACK)[1:] * 2)", ""),
                "pass",
            ),
            (
                "two_lines.py",
                python("", "raise ValueError('a\\nb')"),
                r#"crash: ValueError: a (File \"two_lines.py\", line 3"#,
            ),
            (
                "dataclass.py",
                python("from dataclasses import dataclass\n@dataclass\nclass P:\n    x: 'int'", "P(1)"),
                "pass",
            ),
            ("none.py", python("", "return None"), "wrong: it returned None"),
            ("string.py", python("", "return 'true'"), "wrong: it returned 'true'"),
            ("index.py", python("", "key[9]"), r#"crash: File \"index.py\", line 3, in solution"#),
            ("endless_recursion.py", python("", "solution(key, lock)"), "crash: RecursionError"),
            ("exits.py", python("", "exit()"), "crash: SystemExit"),
            ("reads.py", python("n = input()", ""), "crash: EOFError"),
            ("library.py", python("import pip", ""), "crash: No module named 'pip'"),
            ("syntax.py", python("", "if"), r#"compile_error: \"syntax.py\", line 3"#),
            ("commented.py", "# def solution(key, lock):\n#     return True".into(), "compile_error: no function"),
            ("empty.py", String::new(), "compile_error: the file is empty"),
            ("binary.py", "\u{7f}ELF\0\0\0\0".into(), "compile_error: the file is binary"),
            ("huge.py", "#\n".repeat(600_000), "compile_error: larger than 1 MB"),
        ],
        "",
    );
}

#[test]
fn javascript_forms() {
    check(&[
        ("plain.js", format!("#!/usr/bin/env node\n{JAVASCRIPT}\nconsole.log(solution([[1]], [[0]]))"), "pass"),
        ("implicit.js", javascript("", "if (typeof seen !== 'undefined' || [].seen) throw 1; seen = Array.prototype.seen = 1"), "pass"),
        ("arrow.js", "const solution = (key, lock) => key instanceof Array && key[0][0]".into(), "pass"),
        ("exports.js", "module.exports = { solution: (key) => !!key[0][0] }; if (require.main === module) throw 1".into(), "pass"),
        ("export.mjs", "import assert, { ok as fine } from 'assert';\nexport default function solution(key) { fine(assert); return !!key[0][0] }".into(), "pass"),
        ("export_list.js", "const f = (key) => !!key[0][0];\nexport { f as solution };".into(), "pass"),
        ("clone.js", javascript("Array.prototype.first = function () { return this[0] }", "structuredClone(key).first().first()"), "pass"),
        ("debugging.js", javascript("import 'util';", "console.groupCollapsed(); console.countReset(); performance.mark('a')"), "pass"),
("marks.js", javascript("", "console.dirxml(1); performance.mark('a')"), "pass"),
("clone_object.js", javascript("", "structuredClone({ a: new Map() }).a.size"), "pass"),
        ("host_state.js", javascript("const fs = require('fs'); fs.readFileSync(0)", "if (fs.seen || process.seen) throw 1; fs.seen = process.seen = 1"), "pass"),
        ("stdin.js", javascript("require('fs').readFileSync('/dev/stdin')", "process.stdout.write('x'.repeat(45e6)); setInterval(() => {}, 1)"), "pass"),
        ("loud.js", javascript("", "for (let i = 0; i < 1e6; i++) console.log(key, '한글')"), "pass: 한글"),
        ("deep.js", javascript("const down = (n) => n && 1 + down(n - 1)", "down(300000)"), "pass"),
        ("undefined.js", javascript("", "return"), "wrong: it returned undefined"),
        ("throws.js", javascript("", "key[9][9]"), "crash: throws.js:3:"),
        ("endless_recursion.js", javascript("", "solution(key, lock)"), "crash: Maximum call stack"),
        ("exits.js", javascript("", "process.exit(0)"), "crash: exited with status 0"),
        ("library.js", javascript("require('lodash/nope')", ""), "crash: lodash/nope"),
        ("syntax.js", javascript("", "let let = ("), "compile_error: syntax.js:3"),
        ("nothing.js", "function solve() {}".into(), "compile_error: no function"),
    ], "-m 256");
}

#[test]
fn java_forms() {
    let body = "boolean solution(int[][] key, int[][] lock) { return key[0][0] == 1; }";
    let main = "public static void main(String[] a) { System.exit(1); }";
    check(
        &[
            ("plain.java", JAVA.into(), "pass"),
            (
                "자물쇠와 열쇠.java",
                format!(
                    "package 카카오.blind;\npublic class 자물쇠와_열쇠 {{ {main} private static {body} }}"
                ),
                "pass",
            ),
            (
                "other_name.java",
                format!("public class Main {{ {main} class Solution {{ {body} }} }}"),
                "pass",
            ),
            (
                "draft.java",
                format!(
                    "class Attempt {{ {} }} public class Main {{ {body} }}",
                    body.replace("== 1", "== 9")
                ),
                "pass",
            ),
            (
                "state.java",
                java(
                    "static int calls; int mine; static { System.out.println(\"한글\"); }",
                    "if (calls++ + mine++ > 0 || System.setProperty(\"seen\", \"1\") != null) throw new Error(); System.out.close()",
                ),
                "pass: 한글",
            ),
            (
                "library_use.java",
                java(
                    "",
                    "java.util.Arrays.stream(key).parallel().forEach(row -> System.out.printf(\"%s %d%n\", row, System.nanoTime())); java.util.logging.Logger.getGlobal().info(\"\" + new java.util.Date() + java.util.UUID.randomUUID())",
                ),
                "pass",
            ),
            (
                "thread.java",
                java(
                    "",
                    "if (Thread.activeCount() > 2) throw new Error(); new Thread(() -> { while (true); }).start()",
                ),
                "pass",
            ),
            (
                "loud.java",
                java(
                    "",
                    "for (int i = 0; i < 1_000_000; i++) System.out.println(\"a line of forty-five bytes, give or take one\")",
                ),
                "pass",
            ),
            (
                "deep.java",
                java(
                    "int down(int n) { return n == 0 ? 0 : 1 + down(n - 1); }",
                    "down(200000)",
                ),
                "pass",
            ),
            (
                "string.java",
                "class Solution { String solution(int[][] a, int[][] b) { return \"true\"; } }"
                    .into(),
                r#"wrong: it returned \"true\""#,
            ),
            (
                "index.java",
                java("", "key[9][9]++"),
                "crash: Solution.solution(index.java:3)",
            ),
            (
                "endless_recursion.java",
                java("", "solution(key, lock)"),
                "crash: StackOverflowError",
            ),
            (
                "initialiser.java",
                java("static int x = 1 / Integer.parseInt(\"0\");", ""),
                "crash: ArithmeticException",
            ),
            ("exits.java", java("", "System.exit(3)"), "crash: status 3"),
            (
                "syntax.java",
                java("", "int x = "),
                "compile_error: syntax.java:3: error",
            ),
            (
                "tested.java",
                format!("import org.junit.Test;\n{JAVA}"),
                "compile_error: org.junit",
            ),
            (
                "commented.java",
                "// class Solution {}".into(),
                "compile_error: no class has a method",
            ),
        ],
        "-m 256",
    );
}

#[test]
fn cpp_forms() {
    let bare = &CPP[CPP.find("bool solution").unwrap()..];
    check(&[
        ("plain.cpp", format!("{CPP}\nint main() {{ return *(volatile int*)0; }}"), "pass"),
        ("no_includes.cpp", format!("int map[60][60];\n{bare}"), "pass"),
        ("global_map.cc", cpp("int map[60][60], calls, data, count;", "auto [a, b] = std::pair{1, 2}; if (calls++) return a == b"), "pass"),
        ("forgot_a_header.cpp", cpp("", "queue<int> waiting"), "pass"),
        ("macros.cpp", "#include <bits/stdc++.h>\n#define int long long\n#define endl '\\n'\nusing namespace std;\n\
            int solution(const vector<vector<int>>& key, vector<vector<int>>& lock) { cout << \"hi\" << endl; return key[0][0]; }\nsigned main() {}".into(), "pass: hi"),
        ("deep.cpp", cpp("int down(int n) { volatile char pad[64] = {}; return n ? down(n - 1) + pad[1] : 0; }\nint untouched[20000][20000];", "untouched[1][1] = down(1000000)"), "pass"),
        ("libc_names.cpp", cpp("int write[60][60], fork, read;\n#define size 60\n#define min(a, b) a", "fork = write[1][1]"), "pass"),
("brace.cpp", cpp("", "{"), "compile_error: brace.cpp:6:"),
("two.cpp", cpp("", "return 2").replace("bool solution", "int solution"), "wrong: it returned 2"),
        ("segfault.cpp", cpp("", "*(volatile int*)0 = 1"), "crash: signal: segmentation fault (core dumped)"),
        ("throws.cpp", cpp("", "key.at(9)"), "crash: std::out_of_range"),
        ("syntax.cpp", cpp("", "int x = "), "compile_error: syntax.cpp:5:"),
        ("commented.cpp", "// bool solution() {}".into(), "compile_error: defines no"),
    ], "");
}

#[test]
fn sources_in_cp949_and_utf16_are_read() {
    let desk = Desk::new();
    desk.put("cases.csv", CASES);
    let source = python(
        "# -*- coding: cp949 -*-\n열쇠 = '자물쇠'",
        "assert len(열쇠) == 3",
    );
    desk.put("class/legacy.py", encoding_rs::EUC_KR.encode(&source).0);
    desk.put(
        "class/wide.py",
        format!("\u{feff}{source}")
            .encode_utf16()
            .flat_map(u16::to_le_bytes)
            .collect::<Vec<u8>>(),
    );
    let ran = desk.run("grade class -c cases.csv --format json");
    assert_eq!(
        (ran.status, &ran.json()["identical"]),
        (0, &serde_json::json!([["legacy.py", "wide.py"]]))
    );
    for notice in ["legacy.py: read as CP949", "wide.py: read as UTF-16LE"] {
        assert!(ran.err.contains(notice), "{}", ran.err);
    }
}

#[test]
fn one_submission_gets_the_screen_and_its_own_traceback() {
    let desk = desk_with(&[(
        "kim.py",
        python("", "print('\\x1b[2Jhello')\nif key[0][1]: key[9]"),
        "",
    )]);
    let ran = desk.run("grade class/kim.py -c cases.csv --locale ko");
    assert_eq!(ran.status, 1);
    for part in [
        "정확성  테스트\n테스트 1 〉\t통과 (",
        "테스트 2 〉\t실패 (런타임 에러)\n",
        "합계: 33.3 / 100.0",
        "File \"class/kim.py\", line 4",
        "  | \\u{1b}[2Jhello",
    ] {
        assert!(ran.out.contains(part), "{part}\n{}", ran.out);
    }
}

#[test]
fn exec_and_builtin_contestants_are_graded_beside_files() {
    let desk = desk_with(&[]);
    desk.put(
        "mine.py",
        "import json, numpy\nprint('thinking')\nprint(json.loads(input())[0][0] == 1, open('data/x').read())",
    );
    desk.put("data/x", "");
    let contestants = [
        "exec:python3 mine.py",
        "exec:sh -c 'head -c3 | grep -q 1 && echo true || echo false'",
        "builtin:xor",
        "exec:echo maybe",
        "exec:false",
    ];
    let ran = crate::support::Ran::of(
        desk.command("grade -c cases.csv --format json --allow-read data")
            .args(contestants),
    );
    for (index, verdict) in ["pass", "pass", "pass", "wrong", "crash"]
        .into_iter()
        .enumerate()
    {
        assert_eq!(ran.column(index, "verdict"), [verdict; 3], "{}", ran.out);
    }
    assert_eq!(
        desk.run("grade exec:no-such-program -c cases.csv").status,
        3
    );
    assert_eq!(
        desk.run("grade exec:true -c cases.csv --allow-read .")
            .status,
        2,
        "the cases would be readable"
    );
}
