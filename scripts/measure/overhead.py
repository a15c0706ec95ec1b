"""The cost of a case, against tools that start a bare process for each."""

import json
import os
import shlex
import shutil
import subprocess
import sys
import time
from dataclasses import dataclass
from pathlib import Path

from .grading import KEY, LOCK
from .timing import LOCKJUDGE, ROOT, Command, medians, report, run

CASES = 1000


@dataclass(frozen=True)
class Trivial:
    """A solution that answers true, and the lines that make it a program of its own."""

    file: str
    solution: str
    main: str
    build: str
    command: str


PYTHON = "def solution(key, lock):\n    return True\n"
PYTHON_MAIN = "import sys\nprint(str(solution(*open(sys.argv[1]))).lower())\n"
INTERPRETER = shlex.quote(sys.executable)
TRIVIAL = {
    "C++": Trivial(
        "Main.cpp",
        "#include <vector>\nbool solution(std::vector<std::vector<int>>, std::vector<std::vector<int>>) { return 1; }",
        "\n#include <fstream>\n#include <iostream>\n"
        'int main(int, char** a) { std::ifstream(a[1]).ignore(999); std::cout << "true\\n"; }',
        "g++ -O2 Main.cpp -o main",
        "./main",
    ),
    "Python": Trivial("Main.py", PYTHON, PYTHON_MAIN, "true", f"{INTERPRETER} -S Main.py"),
    "Python with numpy": Trivial("Main.py", "import numpy\n" + PYTHON, PYTHON_MAIN, "true", f"{INTERPRETER} Main.py"),
    "Java": Trivial(
        "Main.java",
        "class Solution { boolean solution(int[][] key, int[][] lock) { return true; } }",
        "class Main { public static void main(String[] a) throws Exception {"
        " new java.io.FileInputStream(a[0]).read(new byte[999]); System.out.println(true); } }",
        "javac Main.java",
        "java Main",
    ),
    "JavaScript": Trivial(
        "Main.js",
        "function solution(key, lock) { return true; }",
        "console.log(solution(require('fs').readFileSync(process.argv[2])));",
        "true",
        "node Main.js",
    ),
    "Kotlin": Trivial(
        "Main.kt",
        "fun solution(key: Array<IntArray>, lock: Array<IntArray>) = true",
        "\nfun main(a: Array<String>) { java.io.FileInputStream(a[0]).read(ByteArray(999)); println(true) }",
        # conda's script finds the compiler through this variable.
        'CONDA_PREFIX="${LOCKJUDGE_KOTLIN%/bin/*}" "${LOCKJUDGE_KOTLIN:-kotlinc}" Main.kt -include-runtime -d main.jar',
        "java -jar main.jar",
    ),
    "Go": Trivial(
        "Main.go",
        'package main\nimport "os"\nfunc solution(key, lock [][]int) bool { return len(os.Args) > 0 }',
        '\nfunc main() { os.ReadFile(os.Args[1]); os.Stdout.WriteString("true\\n") }',
        '"${LOCKJUDGE_GO:-go}" build -o main Main.go',
        "./main",
    ),
    "Rust": Trivial(
        "Main.rs",
        "fn solution(key: Vec<Vec<i32>>, lock: Vec<Vec<i32>>) -> bool { true }",
        'fn main() { std::fs::read(std::env::args().nth(1).unwrap()).unwrap(); println!("true"); }',
        "rustc -O Main.rs -o main",
        "./main",
    ),
    "C": Trivial(
        "Main.c",
        "#include <stdio.h>\nint solution(int** a, size_t b, size_t c, int** d, size_t e, size_t f) { return 1; }",
        'int main(int n, char** a) { char text[999]; fread(text, 1, 999, fopen(a[1], "r")); puts("true"); }',
        "gcc -O2 Main.c -o main",
        "./main",
    ),
    "C#": Trivial(
        "Main.cs",
        "public class Solution { public bool solution(int[,] key, int[,] b) => true; }",
        "class Program { static void Main(string[] a) {"
        ' System.IO.File.OpenRead(a[0]).Read(new byte[999], 0, 999); System.Console.WriteLine("true"); } }',
        "mcs -optimize+ Main.cs",
        "mono Main.exe",
    ),
    "Swift": Trivial(
        "Main.swift",
        "import Foundation\nfunc solution(_ key: [[Int]], _ lock: [[Int]]) -> Bool { true }",
        '\n_ = fgetc(fopen(CommandLine.arguments[1], "r")); print(true)',
        "swiftc -O Main.swift -o main",
        "./main",
    ),
}


def online_judge_tools() -> Path:
    venv = ROOT / "target" / "oj"
    if not (venv / "bin" / "oj").exists():
        subprocess.run([sys.executable, "-m", "venv", venv], check=True)
        subprocess.run([venv / "bin" / "pip", "install", "-q", "online-judge-tools==11.5.1", "setuptools"], check=True)
    return venv / "bin" / "oj"


def overhead(scratch: Path) -> None:
    """The rivals get every advantage: the real interpreter, no sandbox, and no parsing of the grids."""
    os.environ.pop("NODE_EXTRA_CA_CERTS", None)
    os.environ.update(OPENBLAS_NUM_THREADS="1", LOCKJUDGE_CACHE_DIR=str(scratch / "cache"))
    (scratch / "test").mkdir()
    for index in range(CASES):
        (scratch / "test" / f"{index}.in").write_text(f"{KEY}\n{LOCK}\n")
        (scratch / "test" / f"{index}.out").write_text("true\n")
    (scratch / "cases.csv").write_text(f'"{KEY}","{LOCK}",true\n' * CASES)
    oj = online_judge_tools()
    # oj asks the network for its newest version unless it has a recent answer.
    os.environ["XDG_CACHE_HOME"] = str(scratch)
    (scratch / "online-judge-tools").mkdir()
    known = {"time": int(time.time()), "version": "0"}
    packages = dict.fromkeys(["online-judge-tools", "online-judge-api-client"], known)
    (scratch / "online-judge-tools" / "pypi.json").write_text(json.dumps(packages))
    chosen = os.environ.get("LOCKJUDGE_LANGUAGES", ",".join(TRIVIAL)).split(",")
    for language in chosen:
        compare_with_bare_processes(language, scratch, oj)


def compare_with_bare_processes(language: str, scratch: Path, oj: Path) -> None:
    trivial = TRIVIAL[language]
    submission = scratch / f"solution{Path(trivial.file).suffix}"
    submission.write_text(trivial.solution)
    (scratch / trivial.file).write_text(trivial.solution + trivial.main)
    is_in_root = language == "Swift" and not shutil.which("swiftc")
    entry = [ROOT / "scripts" / "in-swift-root"] if is_in_root else []

    def shell(line: str) -> Command:
        return [*entry, "sh", "-c", f"cd {shlex.quote(str(scratch))} && {line}"]

    run(shell(trivial.build))
    grade: Command = [*entry, LOCKJUDGE, "grade", "-qj2", submission, "-c", scratch / "cases.csv"]
    before = medians([grade], rounds=3)[0].seconds
    xargs = run(shell(f"ls test/*.in | xargs -P2 -n1 {trivial.command}")).seconds
    seconds = (before + medians([grade], rounds=3)[0].seconds) / 2
    report(f"{language} ({seconds:.2f} s) against xargs -P2", xargs / seconds, "above 1")
    # The root that holds Swift has no oj.
    if not is_in_root:
        rival = run(shell(shlex.join([str(oj), "test", "-j2", "-c", f"{trivial.command} /dev/stdin"])))
        target = "at least 25" if language == "Python" else "no target"
        report(f"{language} against oj test -j2", rival.seconds / seconds, target)
