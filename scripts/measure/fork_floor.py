"""The least that a fork for each case can cost: no sandbox, no judge, no protocol and no check of the answer.

It prints all the CPU time of its loop, as a multiple of the calls' own.
"""

import gc
import marshal
import os
import sys
import time


def main(source: str, cases: str) -> None:
    submission: dict[str, object] = {}
    with open(source) as code, open(cases, "rb") as file:
        exec(code.read(), submission)
        solution, count, calls = submission["solution"], marshal.load(file), 0
        assert callable(solution)
        times_in, times_out = os.pipe()
        gc.freeze()
        children, start = 0.0, time.process_time()
        for _ in range(count):
            arguments = marshal.load(file)
            if not (child := os.fork()):
                before = time.process_time_ns()
                solution(*arguments)
                os.write(times_out, b"%d" % (time.process_time_ns() - before))
                os._exit(0)
            usage = os.wait4(child, 0)[2]
            children += usage.ru_utime + usage.ru_stime
            calls += int(os.read(times_in, 32))
    print((time.process_time() - start + children) / (calls / 1e9))


main(*sys.argv[1:])
