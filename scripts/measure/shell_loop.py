"""The inputs that `stress` tries in a second, against a loop that starts three programs for each."""

import json
import os
import shlex
import subprocess
import sys
import time
from pathlib import Path

from .timing import LOCKJUDGE, report

SECONDS = 8
SETTINGS = 'signature = "solution(nums: int[]) -> int"\nreference = "reference.py"\n'
WAYS = {
    "bounds": "[inputs]\nnums = { lengths = [[1, 10]], values = [0, 100] }\n",
    "a generator": 'generator = "generate.py"\n',
}
GENERATOR = (
    "def generate(rng, size):\n    return [[rng.randint(0, 100) for _ in range(rng.randint(1, min(size, 10)))]]\n"
)
REFERENCE = "def solution(nums):\n    return sum(nums)\n"
PYTHON = shlex.quote(sys.executable)
PYTHON_MAIN = "print(solution([int(word) for word in input().split()]))\n"
# Each language has its file, its solution, the rest of a whole program, and the commands that build and run that.
SOLUTIONS = {
    "Python": ("Main.py", REFERENCE, PYTHON_MAIN, "true", f"{PYTHON} Main.py"),
    "Java": (
        "Main.java",
        "class Solution { int solution(int[] a) { int s = 0; for (int x : a) s += x; return s; } }\n",
        "class Main { public static void main(String[] x) throws Exception {"
        ' String[] w = new String(System.in.readAllBytes()).trim().split(" "); int[] a = new int[w.length];'
        " for (int i = 0; i < w.length; i++) a[i] = Integer.parseInt(w[i]);"
        " System.out.println(new Solution().solution(a)); } }",
        "javac Main.java",
        "java Main",
    ),
    "JavaScript": (
        "Main.js",
        "function solution(a) { return a.reduce((s, x) => s + x, 0); }\n",
        "console.log(solution(require('fs').readFileSync(0, 'utf8').trim().split(' ').map(Number)));",
        "true",
        "node Main.js",
    ),
    "C++": (
        "Main.cpp",
        "#include <vector>\nint solution(std::vector<int> a) { int s = 0; for (int x : a) s += x; return s; }\n",
        "#include <iostream>\nint main() { std::vector<int> a; for (int x; std::cin >> x;) a.push_back(x);"
        ' std::cout << solution(a) << "\\n"; }',
        "g++ -O2 Main.cpp -o main",
        "./main",
    ),
}


def loop_rate(folder: Path, command: str) -> float:
    rounds = 40
    body = f"{PYTHON} draw.py $i > in; {PYTHON} right.py < in > wanted; {command} < in > got; cmp wanted got"
    start = time.perf_counter()
    subprocess.run(["bash", "-ec", f"for i in $(seq {rounds}); do {body}; done"], cwd=folder, check=True)
    return rounds / (time.perf_counter() - start)


def stress_rate(source: Path, problem: Path, **variables: str) -> float:
    command = [str(LOCKJUDGE), "stress", str(source), "-p", str(problem), "--budget", str(SECONDS), "--format", "json"]
    ran = subprocess.run(command, check=True, capture_output=True, env=os.environ | variables)
    return float(json.loads(ran.stdout)["cases"]) / SECONDS


def against_the_loop(scratch: Path) -> None:
    drawing = "import random, sys\nprint(*generate(random.Random(sys.argv[1]), 10)[0])\n"
    (scratch / "draw.py").write_text(GENERATOR + drawing)
    (scratch / "right.py").write_text(REFERENCE + PYTHON_MAIN)
    for way, keys in WAYS.items():
        (scratch / way).mkdir()
        for name, text in [("problem.toml", SETTINGS + keys), ("reference.py", REFERENCE), ("generate.py", GENERATOR)]:
            (scratch / way / name).write_text(text)
    for language, (file, solution, main, build, command) in SOLUTIONS.items():
        (scratch / file).write_text(solution + main)
        subprocess.run(build, shell=True, cwd=scratch, check=True)
        source = scratch / f"only-{file}"
        source.write_text(solution)
        loop = loop_rate(scratch, command)
        rates = {way: stress_rate(source, scratch / way) for way in WAYS}
        for way, rate in rates.items():
            report(f"{language} with {way}, against the loop", rate / loop, "at least 300")
        portable = stress_rate(source, scratch / "bounds", LOCKJUDGE_PORTABLE="1", LOCKJUDGE_NO_SANDBOX="1")
        report("  with bounds, as on Windows against as on Linux", portable / rates["bounds"], "no target")
