"""Uses the `lockjudge` on PATH as a person on Windows or macOS would. It needs Python, Java and Node there."""

import csv
import json
import os
import shutil
import subprocess
import tempfile
import time
import unittest
import zipfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
ONE_CASE = "key,lock,expected\n000/100/011,111/110/101,true\n"


def source(path):
    return (ROOT / path).read_text(encoding="utf-8")


class Laptop(unittest.TestCase):
    def setUp(self):
        scratch = tempfile.TemporaryDirectory(prefix="내 과제 ")
        self.addCleanup(scratch.cleanup)
        self.folder = Path(scratch.name)
        (self.folder / "임시 폴더").mkdir()
        self.environment = {
            **os.environ,
            **{name: str(self.folder / "임시 폴더") for name in ["TEMP", "TMP", "TMPDIR"]},
            "LOCKJUDGE_CACHE_DIR": str(self.folder / "캐시 폴더"),
            "LOCKJUDGE_NO_SANDBOX": "1",
        }
        self.put("하나.csv", ONE_CASE)

    def put(self, name, text, encoding="utf-8"):
        (self.folder / name).write_bytes(text.replace("\n", "\r\n").encode(encoding))

    def judge(self, *arguments, status=0):
        command = ["lockjudge", *arguments, "--locale", "en"]
        ran = subprocess.run(command, cwd=self.folder, env=self.environment, capture_output=True, encoding="utf-8")
        self.assertEqual(ran.returncode, status, ran.stdout[-3000:] + ran.stderr)
        self.assertEqual(list((self.folder / "임시 폴더").glob("lockjudge-*")), [])
        return ran.stdout + ran.stderr

    def verdicts(self, *arguments, status=0):
        self.judge("grade", *arguments, "-o", "결과.json", status=status)
        contestants = json.loads((self.folder / "결과.json").read_bytes())["contestants"]
        return [[result["verdict"] for result in contestant["results"]] for contestant in contestants]

    def test_run_reads_a_sheet_that_excel_saved(self):
        self.assertIn("Total: 100.0", self.judge("run", "--quiet"))
        self.put("엑셀 표.csv", ONE_CASE.replace("key,lock,expected", "열쇠,자물쇠,정답"), "cp949")
        self.assertIn("Total: 100.0", self.judge("run", "엑셀 표.csv"))

    def test_gen_writes_the_bytes_that_it_writes_on_linux(self):
        self.judge("gen", "--seed", "7", "--count", "60", "--size", "3..6", "-o", "생성.csv")
        self.assertEqual((self.folder / "생성.csv").read_bytes(), source("tests/formats/generated-v1.csv").encode())

    def test_doctor_gives_this_systems_advice(self):
        self.assertNotIn("apt install", self.judge("doctor"))

    def test_the_refusal_names_the_variable(self):
        del self.environment["LOCKJUDGE_NO_SANDBOX"]
        self.put("a.py", source("tests/solutions/sets.py"))
        self.assertIn("LOCKJUDGE_NO_SANDBOX=1", self.judge("grade", "a.py", status=3))

    def test_three_languages_with_korean_text(self):
        self.put("표.csv", "s,expected\n가 나,가 나다\n")
        self.put("problem.toml", 'signature = "solution(s: string) -> string"\n')
        solutions = {
            "내 풀이.py": "def solution(s):\n    print(s)\n    return s + '다'\n",
            "내 풀이.js": "function solution(s) {\n  return s + '다';\n}\n",
            "내 풀이.java": 'class Solution {\n  public String solution(String s) { return s + "다"; }\n}\n',
        }
        for encoding in ["utf-8", "cp949"]:
            for name, text in solutions.items():
                self.put(
                    name,
                    text.replace("\n", " # 한글로 쓴 주석\n" if ".py" in name else " // 한글로 쓴 주석\n"),
                    encoding,
                )
            self.assertEqual(self.verdicts(*solutions, "-p", ".", "-c", "표.csv"), [["pass"]] * 3)

    def test_deep_recursion(self):
        solutions = {
            "plain.py": "import sys\nsys.setrecursionlimit(10**6)\n"
            "def down(n): return n == 0 or down(n - 1)\ndef solution(key, lock): return down(100000)\n",
            "cached.py": "import functools, sys\nsys.setrecursionlimit(10**6)\n@functools.lru_cache(None)\n"
            "def down(n): return n == 0 or down(n - 1)\ndef solution(key, lock): return down(50000)\n",
            "deep.js": "const down = n => n == 0 || !!down(n - 1);\nconst solution = (key, lock) => down(50000);\n",
            "Deep.java": "class Solution { boolean down(int n) { return n == 0 || down(n - 1); }\n"
            "public boolean solution(int[][] key, int[][] lock) { return down(100000); } }\n",
        }
        for name, text in solutions.items():
            self.put(name, text)
        self.assertEqual(self.verdicts(*solutions, "-c", "하나.csv"), [["pass"]] * 4)

    def test_a_timeout_leaves_no_process_behind(self):
        pulse = self.folder / "pulse"
        beat = f"import time\nfor _ in range(600): open({str(pulse)!r}, 'a').write('.'); time.sleep(0.1)"
        start = f"subprocess.Popen([sys.executable, '-c', {beat!r}])"
        self.put("spins.py", f"import subprocess, sys\ndef solution(key, lock):\n    {start}\n    exec({beat!r})\n")
        self.assertEqual(self.verdicts("spins.py", "-c", "하나.csv", "-t", "2", status=1), [["timeout"]])
        beats = pulse.stat().st_size
        time.sleep(1)
        self.assertEqual(pulse.stat().st_size, beats)

    def test_cpu_time_and_memory_are_limited(self):
        self.put("busy.py", "def solution(key, lock):\n    while True: pass\n")
        self.put("hog.py", "def solution(key, lock):\n    kept = b'x' * (200 << 20)\n    while True: pass\n")
        verdicts = self.verdicts("busy.py", "hog.py", "-c", "하나.csv", "-t", "2", "-m", "100", status=1)
        self.assertEqual(verdicts, [["timeout"], ["memory"]])

    def test_stress_names_a_mistake_in_a_built_in_problem(self):
        self.put("체육복.py", source("problems/42862/submissions/wrong_answer/unsorted.py"))
        options = ["-p", "체육복", "--budget", "300", "--format", "json"]
        found = json.loads(self.judge("stress", "체육복.py", *options, status=1))
        self.assertEqual((found["mistake"], found["arguments"]["n"]), ("unsorted", 4))

    def test_stress_repairs_a_slip(self):
        settings = (
            'signature = "solution(n: int) -> int"\nreference = "right.py"\n[inputs]\nn = { values = [1, 999] }\n'
        )
        self.put("problem.toml", settings)
        self.put("right.py", "def solution(n):\n    return n\n")
        self.put("내 풀이.py", "def solution(n):\n    return n + 1\n")
        self.assertIn("+    return n\n", self.judge("stress", "내 풀이.py", "-p", ".", "--fix", status=1))

    def test_check_proves_a_copy_of_a_problem(self):
        # The usual way to copy a file needs a call that Wine lacks.
        shutil.copytree(ROOT / "examples/problems/two-bells", self.folder / "내 문제", copy_function=shutil.copyfile)
        self.assertIn("The reference passes", self.judge("check", "-p", "내 문제", "--no-mutants"))

    def test_an_assignment_is_resumed_into_a_gradebook(self):
        for title, parameter in [("두 배", "n"), ("제곱", "side")]:
            (self.folder / title).mkdir()
            self.put(f"{title}/problem.toml", f'signature = "solution({parameter}: int) -> int"\n')
            self.put(f"{title}/cases.csv", f"{parameter},expected\n0,0\n2,4\n")
        with zipfile.ZipFile(self.folder / "5주차 제출.zip", "w") as archive:
            archive.writestr("김철수/두 배.py", "def solution(n): return 2 * n")
            archive.writestr("김철수/제곱.py", "def solution(side): return side * side")
            archive.writestr("이영희/제곱.py", "def solution(side): return side")
        self.put(
            "5주차.toml", '[[problems]]\nproblem = "두 배"\npoints = 3\n[[problems]]\nproblem = "제곱"\npoints = 7\n'
        )
        arguments = [
            "grade",
            "5주차 제출.zip",
            "-p",
            "5주차.toml",
            "--resume",
            "채점 기록",
            "--gradebook",
            "성적 표.csv",
        ]
        journals = []
        for _ in range(2):
            self.judge(*arguments, status=1)
            with open(self.folder / "성적 표.csv", encoding="utf-8-sig") as sheet:
                self.assertEqual([float(row["grade"]) for row in csv.DictReader(sheet)], [10, 3.5])
            journals.append((self.folder / "채점 기록").read_bytes())
        self.assertEqual(journals[0], journals[1])


if __name__ == "__main__":
    unittest.main()
