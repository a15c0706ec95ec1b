"""Grading: the cost of a case, a whole class, and the judge's own memory."""

import json
import os
import shlex
import shutil
import subprocess
import sys
import time
from dataclasses import dataclass
from pathlib import Path

from .timing import LOCKJUDGE, ROOT, Command, medians, report, run

CASES = 1000
KEY, LOCK = "[[0,0,0],[1,0,0],[0,1,1]]", "[[1,1,1],[1,1,0],[1,0,1]]"
# The share of each language among public solutions, in hundredths.
CLASS = {"java": 31, "py": 27, "cpp": 22, "js": 20}


@dataclass(frozen=True)
class Trivial:
    """A solution that answers true, and the lines that make it a program of its own."""

    file: str
    solution: str
    main: str
    build: str
    command: str
    target: float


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
        2.5,
    ),
    "Python": Trivial("Main.py", PYTHON, PYTHON_MAIN, "true", f"{INTERPRETER} -S Main.py", 8),
    "Python with numpy": Trivial(
        "Main.py", "import numpy\n" + PYTHON, PYTHON_MAIN, "true", f"{INTERPRETER} Main.py", 30
    ),
    "Java": Trivial(
        "Main.java",
        "class Solution { boolean solution(int[][] key, int[][] lock) { return true; } }",
        "class Main { public static void main(String[] a) throws Exception {"
        " new java.io.FileInputStream(a[0]).read(new byte[999]); System.out.println(true); } }",
        "javac Main.java",
        "java Main",
        15,
    ),
    "JavaScript": Trivial(
        "Main.js",
        "function solution(key, lock) { return true; }",
        "console.log(solution(require('fs').readFileSync(process.argv[2])));",
        "true",
        "node Main.js",
        15,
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
    inside = f"cd {shlex.quote(str(scratch))} && "
    for language, trivial in TRIVIAL.items():
        submission = scratch / f"solution{Path(trivial.file).suffix}"
        submission.write_text(trivial.solution)
        (scratch / trivial.file).write_text(trivial.solution + trivial.main)
        run(["sh", "-c", inside + trivial.build])
        grade: Command = [LOCKJUDGE, "grade", "-qj2", submission, "-c", scratch / "cases.csv"]
        ours = [medians([grade], rounds=3)[0].seconds]
        xargs = run(["sh", "-c", inside + f"ls test/*.in | xargs -P2 -n1 {trivial.command}"]).seconds
        ours.append(medians([grade], rounds=3)[0].seconds)
        rival = run(["sh", "-c", inside + shlex.join([str(oj), "test", "-j2", "-c", f"{trivial.command} /dev/stdin"])])
        seconds = sum(ours) / len(ours)
        report(f"{language} ({seconds:.2f} s) against xargs -P2", xargs / seconds, f"at least {trivial.target}")
        report(f"{language} against oj test -j2", rival.seconds / seconds, "no target")


def write_class(folder: Path, sizes: dict[str, int]) -> None:
    """Distinct brute-force submissions. One C++ file in seven includes <bits/stdc++.h>."""
    folder.mkdir()
    for extension, size in sizes.items():
        source = (ROOT / "tests" / "solutions" / f"brute.{extension}").read_text()
        for number in range(size):
            text = source.replace("left", f"left{number}")
            if extension == "cpp" and number % 7 == 6:
                text = text.replace("#include <string>\n#include <vector>", "#include <bits/stdc++.h>")
            (folder / f"{number}.{extension}").write_text(text)


def busy_ticks() -> tuple[int, int]:
    """The machine's busy and total time. Sandboxed processes are not all counted in the judge's own usage."""
    user, nice, system, idle, waiting, *rest = map(int, Path("/proc/stat").read_text().split("\n")[0].split()[1:8])
    busy = user + nice + system + sum(rest)
    return busy, busy + idle + waiting


def mixed_class(scratch: Path) -> None:
    """Compiling is the difference between a cold and a warm run on one case. The judge is what is left."""
    os.environ["LOCKJUDGE_CACHE_DIR"] = str(scratch / "cache")
    write_class(scratch / "class", CLASS)
    results = scratch / "results.json"

    def busy_seconds(*arguments: str | Path, status: int = 0) -> tuple[float, float]:
        before = busy_ticks()
        run([LOCKJUDGE, "grade", "-qj2", *arguments], status)
        busy, total = (after - earlier for after, earlier in zip(busy_ticks(), before, strict=True))
        return busy / os.sysconf("SC_CLK_TCK"), busy / total

    cold, share = busy_seconds(scratch / "class", "-o", results)
    report(f"100 submissions, cold cache ({cold:.0f} s of CPU): cores busy", 100 * share, "at least 90", " %")
    shutil.rmtree(scratch / "cache")
    (scratch / "one.csv").write_text(f'"{KEY}","{LOCK}",true\n')
    with_builds, _ = busy_seconds(scratch / "class", "-c", scratch / "one.csv")
    compiling = with_builds - busy_seconds(scratch / "class", "-c", scratch / "one.csv")[0]
    contestants = json.loads(results.read_text())["contestants"]
    solutions = sum(contestant["timing"]["total_ms"] for contestant in contestants) / 1000
    for part, seconds in [("compiling", compiling), ("solutions", solutions), ("judge", cold - compiling - solutions)]:
        report(f"  {part}", 100 * seconds / cold, f"{seconds:.1f} s", " %")


def judge_memory(scratch: Path) -> None:
    """Read from /proc, since `wait` would give the largest of the judge and its children."""
    (scratch / "cases.csv").write_text(f'"{KEY}","{LOCK}",true\n' * 40)
    for size in [100, 1000]:
        write_class(scratch / str(size), {"py": size})
        command: Command = [LOCKJUDGE, "grade", "-qj2", scratch / str(size), "-c", scratch / "cases.csv"]
        judge, peak = subprocess.Popen(command, stdout=subprocess.DEVNULL), 0
        while judge.poll() is None:
            lines = Path(f"/proc/{judge.pid}/status").read_text().splitlines()
            peak = max([peak] + [int(line.split()[1]) for line in lines if line.startswith("VmHWM")])
            time.sleep(0.005)
        report(f"the judge's peak with {size} submissions on 40 cases", peak / 1024, "flat", " MB")
