"""Loads a Python submission, and calls its `solution` on request. docs/architecture.md has the protocol."""

import _signal  # type: ignore[import-not-found]
import builtins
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
HARNESS_FRAMES = 5
# The submission may replace any built-in, and what these names stand for in their modules.
__builtins__ = BUILTINS = dict(vars(builtins))
leave, freeze, set_recursion_limit, modules = os._exit, gc.freeze, sys.setrecursionlimit, sys.modules
if CAN_FORK := sys.platform != "win32":
    fork, wait4, register_at_fork = os.fork, os.wait4, os.register_at_fork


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
        return reply("error allocation")
    set_recursion_limit(2000)
    vars(builtins).update(BUILTINS)
    import linecache
    import traceback

    linecache.cache[SHOWN_NAME] = (len(source), None, source.splitlines(True), SHOWN_NAME)
    frames = [frame for frame in traceback.extract_tb(error.__traceback__) if frame.filename == SHOWN_NAME]
    lines = ["Traceback (most recent call last):\n", *traceback.format_list(frames[-6:])] if frames else []
    text = "".join(lines + [line[:500] for line in traceback.format_exception_only(type(error), error)]).rstrip()
    if isinstance(error, ModuleNotFoundError):
        kind = "numpy" if error.name == "numpy" else "module"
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
    # Without the second name, it would share this module's private copy of the built-ins.
    vars(module).update(__file__=SOURCE, __builtins__=builtins)
    try:
        exec(code, module.__dict__)
    except BaseException as error:
        report(error, source, "crash")
        return None
    if not callable(getattr(module, "solution", None)):
        reply("error signature")
        return None
    return module


def extend_stack(size: int) -> None:
    """Where `ulimit -s` keeps the stack from growing, memory that is mapped right below it serves as well."""
    import _thread
    import ctypes
    import resource

    libc, page = ctypes.CDLL(None, use_errno=True), resource.getpagesize()
    libc.mmap.restype = ctypes.c_size_t
    edge = ctypes.c_size_t.in_dll(libc, "__libc_stack_end").value // page * page
    while libc.msync(ctypes.c_size_t(edge - page), ctypes.c_size_t(page), 1) == 0:
        edge -= page
    read_write, private_anonymous_if_free = 3, 0x104022
    wanted = ctypes.c_size_t(edge - size)
    if libc.mmap(wanted, ctypes.c_size_t(size), read_write, private_anonymous_if_free, -1, 0) != wanted.value:
        sys.exit(f"stack (ulimit -s): {os.strerror(ctypes.get_errno())}")
    _thread.stack_size(size)
    # Solutions ask for an unlimited stack, which that limit would refuse.
    set_limit, stack = resource.setrlimit, resource.RLIMIT_STACK
    resource.setrlimit = lambda kind, limits: None if kind == stack else set_limit(kind, limits)


def call_cold(module: ModuleType, source: str, request: "list[bytes]") -> None:
    call(module, source, request)
    reply("done")


def call_in_fork(module: ModuleType, source: str, request: "list[bytes]") -> None:
    """Without a fork or its status, the case needs a cold process."""
    try:
        if child := fork():
            _, status, usage = wait4(child, 0)
            REPLIES.write(b"done %d %d\n" % (status, usage.ru_maxrss))
            return
    except OSError:
        return reply("cold")
    try:
        call(module, source, request)
    finally:
        leave(0)


def main() -> None:
    # A signal from outside would otherwise pass for the submission's own KeyboardInterrupt.
    _signal.signal(_signal.SIGINT, _signal.SIG_DFL)
    if "LOCKJUDGE_STACK" in os.environ:
        extend_stack(int(os.environ["LOCKJUDGE_STACK"]))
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
    freeze()
    # `random` reseeds itself in a fork, which would undo a seed set by the top-level code.
    if CAN_FORK and "seed" in source and (random := modules.get("random")):
        state = random.getstate()
        register_at_fork(after_in_child=lambda: random.setstate(state))
    reply("loaded")
    for line in REQUESTS:
        request = line.split()
        (call_cold if request[0] == b"cold" else call_in_fork)(module, source, request)


main()
leave(0)
