"""Loads a Python submission, and calls its `solution` on request. docs/architecture.md has the protocol."""

import gc
import io
import os
import site
import sys
from importlib.machinery import ModuleSpec
from time import perf_counter_ns
from types import ModuleType

SOURCE, NUMPY_HOME = sys.argv[1:3]
SHOWN_NAME = os.path.basename(SOURCE)
# Files stand in for the descriptors on systems other than Linux.
REQUESTS = open(os.environ.get("LOCKJUDGE_REQUESTS", 3), "rb")  # noqa: SIM115 - open until the process ends
REPLIES = open(os.environ.get("LOCKJUDGE_REPLIES", 4), "ab", buffering=0)  # noqa: SIM115
# The frames under the submission's own, so that it gets the depth that the site gives.
HARNESS_FRAMES = 4
# The submission may replace what these names stand for in their modules.
leave = os._exit
if CAN_FORK := sys.platform != "win32":
    fork, wait4 = os.fork, os.wait4


class NumpyFinder:
    """Supplies numpy alone, of all that is installed beside it."""

    @staticmethod
    def find_spec(name: str, path: object = None, target: object = None) -> "ModuleSpec | None":
        if name != "numpy" or not NUMPY_HOME:
            return None
        from importlib.util import spec_from_file_location

        # By its path, since the sandbox does not let the folder around it be listed.
        return spec_from_file_location(name, os.path.join(NUMPY_HOME, name, "__init__.py"))


def reply(line: str) -> None:
    for stream in (sys.stdout, sys.stderr, sys.__stdout__):
        try:  # noqa: SIM105 - contextlib would slow every start
            stream.flush()  # type: ignore[union-attr]
        except Exception:
            pass
    REPLIES.write(line[:4000].replace("\n", "\0").encode(errors="backslashreplace") + b"\n")


def report(error: BaseException, source: str, kind: str) -> None:
    """Replies with the submission's own part of the traceback."""
    if isinstance(error, MemoryError) or getattr(error, "errno", None) == 12:
        return reply("error memory")
    sys.setrecursionlimit(2000)
    import linecache
    import traceback

    linecache.cache[SHOWN_NAME] = (len(source), None, source.splitlines(True), SHOWN_NAME)
    frames = [frame for frame in traceback.extract_tb(error.__traceback__) if frame.filename == SHOWN_NAME]
    lines = ["Traceback (most recent call last):\n", *traceback.format_list(frames[-6:])] if frames else []
    text = "".join(lines + [line[:500] for line in traceback.format_exception_only(type(error), error)]).rstrip()
    if isinstance(error, ModuleNotFoundError):
        kind, text = ("numpy", text) if error.name == "numpy" else (kind, text + " (only numpy is supplied)")
    reply(f"error {kind} {text}")


def grid(side: int, digits: bytes) -> "list[list[int]]":
    cells = digits.translate(bytes.maketrans(b"01", b"\0\1"))
    return [list(cells[start : start + side]) for start in range(0, side * side, side)]


def call(module: ModuleType, source: str, request: "list[bytes]") -> None:
    key, lock = grid(int(request[1]), request[2]), grid(int(request[3]), request[4])
    try:
        solution = module.solution
        start = perf_counter_ns()
        answer = solution(key, lock)
        elapsed = perf_counter_ns() - start
        is_numpy_scalar = type(answer).__module__ == "numpy" and getattr(answer, "shape", None) == ()
        plain = answer.item() if is_numpy_scalar else answer
        if isinstance(plain, (int, float)) and plain in (0, 1):
            reply(f"answer {elapsed} {'true' if plain else 'false'}")
        else:
            reply(f"other {elapsed} {repr(answer)[:200]}")
    except BaseException as error:
        report(error, source, "crash")


def preload_numpy() -> str:
    """Imports numpy outside the submission's limits. Says why not, if it cannot."""
    try:
        __import__("numpy")
    except Exception as error:
        return f"{type(error).__name__}: {error}".strip()[-300:]
    return ""


def load(source: str) -> "ModuleType | None":
    try:
        code = compile(source, SHOWN_NAME, "exec", dont_inherit=True)
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        report(error if not isinstance(error, MemoryError) else SyntaxError("too complex"), source, "compile")
        return None
    # Not `__main__`, so that the file's own main does not run.
    module = sys.modules["submission"] = ModuleType("submission")
    module.__file__ = SOURCE
    try:
        exec(code, module.__dict__)
    except BaseException as error:
        report(error, source, "crash")
        return None
    if not callable(getattr(module, "solution", None)):
        reply("error compile the file defines no function `solution(key, lock)` at its top level")
        return None
    return module


def main() -> None:
    with open(SOURCE, encoding="utf-8") as file:
        source = file.read()
    sys.argv[:] = [SHOWN_NAME]
    del sys.path[0]
    sys.meta_path.append(NumpyFinder)
    sys.setrecursionlimit(1000 + HARNESS_FRAMES)
    site.setquit()
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    reply("started " + (preload_numpy() if "numpy" in source else ""))
    REQUESTS.readline()
    module = load(source)
    if module is None:
        return
    # The collector would otherwise write to, and so copy, every page in every fork.
    gc.freeze()
    # `random` reseeds itself in a fork, which would undo a seed set by the top-level code.
    if CAN_FORK and "seed" in source and (random := sys.modules.get("random")):
        state = random.getstate()
        os.register_at_fork(after_in_child=lambda: random.setstate(state))
    reply("loaded")
    for line in REQUESTS:
        request = line.split()
        if request[0] == b"cold":
            call(module, source, request)
            reply("done")
        elif child := fork():
            _, status, usage = wait4(child, 0)
            REPLIES.write(b"done %d %d\n" % (status, usage.ru_maxrss))
        else:
            try:
                call(module, source, request)
            finally:
                leave(0)


main()
leave(0)
