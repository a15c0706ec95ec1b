"""Loads a Python submission, and calls its `solution` on request. docs/architecture.md has the protocol."""

import _json
import _signal  # type: ignore[import-not-found]
import builtins
import gc
import io
import os
import site
import sys
from importlib.machinery import ModuleSpec
from time import perf_counter_ns, process_time_ns, sleep
from types import FunctionType, ModuleType

# Importing `typing` for this name would slow every start.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

SOURCE, NUMPY_HOME = sys.argv[1:3]
PARAMETER_COUNT = int(sys.argv[3])
IS_NOTEBOOK = sys.argv[4] == "notebook"
SHOWN_NAME = os.path.basename(SOURCE)
# Files stand in for the descriptors on systems other than Linux.
USES_FILES = "LOCKJUDGE_REQUESTS" in os.environ
REQUESTS = open(os.environ.get("LOCKJUDGE_REQUESTS", 3), "rb")  # noqa: SIM115 - open until the process ends
REPLIES = open(os.environ.get("LOCKJUDGE_REPLIES", 4), "ab", buffering=0)  # noqa: SIM115
# The frames under the submission's own, so that it gets the depth that the site gives.
HARNESS_FRAMES = 7
LARGE_REQUEST_BYTES = 8 << 10
MOST_IDLE_SECONDS = 60
# The interpreter rewrites a function over this many calls at most.
REHEARSALS = 64
# No answer has more digits than this, and printing millions would take the case's time.
MOST_ANSWER_DIGITS = 4300
# These are each type's format for `memoryview.cast`, and its width.
LAYOUTS = {b"int": ("i", 4), b"long": ("q", 8), b"double": ("d", 8), b"bool": ("?", 1)}
# The submission may replace any built-in, and what these names stand for in their modules.
globals()["__builtins__"] = BUILTINS = dict(vars(builtins))
leave, freeze, set_recursion_limit, modules = os._exit, gc.freeze, sys.setrecursionlimit, sys.modules
is_collecting, pause_collector, resume_collector = gc.isenabled, gc.disable, gc.enable
# The site's Python converts an integer of any length to and from text, and so has no such setting.
limit_digits = getattr(sys, "set_int_max_str_digits", lambda _: None)
# The parts of `json` that are written in C. Importing all of it would slow every start.
make_encoder, quote = _json.make_encoder, _json.encode_basestring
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


def send(line: bytes) -> None:
    for stream in (sys.stdout, sys.stderr, sys.__stdout__):
        try:  # noqa: SIM105 - contextlib would slow every start
            stream.flush()  # type: ignore[union-attr]
        except Exception:
            pass
    sent = REPLIES.write(line)
    while sent < len(line):
        sent += REPLIES.write(memoryview(line)[sent:])


def as_line(text: str) -> bytes:
    return text[:4000].replace("\n", "\0").encode(errors="backslashreplace") + b"\n"


def reply(text: str) -> None:
    send(as_line(text))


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
        # Python 3.15 adds advice that is not meant for a student.
        text = text.partition(". Site initialization is disabled")[0]
    reply(f"error {kind} {text}")


def read_row(body: bytes, at: int, scalar: bytes, count: int) -> "tuple[list[object], int]":
    """Returns `count` scalars, and where they end."""
    if scalar != b"string":
        code, width = LAYOUTS[scalar]
        end = at + count * width
        return memoryview(body)[at:end].cast(code).tolist(), end  # type: ignore[call-overload]
    row: list[object] = []
    from_bytes = int.from_bytes
    for _ in range(count):
        start = at + 4
        at = start + from_bytes(body[at:start], "little")
        row.append(body[start:at].decode())
    return row, at


def read_int_rows(body: bytes, at: int, count: int) -> "tuple[list[object], int]":
    """A row's length is as wide as its values, so one cast serves all the rows."""
    words = memoryview(body)[at : len(body) - (len(body) - at) % 4].cast("i")
    rows: list[object] = []
    end = 0
    for _ in range(count):
        start = end + 1
        end = start + words[end]
        rows.append(words[start:end].tolist())
    return rows, at + 4 * end


def read_value(body: bytes, at: int, kind: bytes) -> "tuple[object, int]":
    if not kind.endswith(b"[]"):
        row, at = read_row(body, at, kind, 1)
        return row[0], at
    element, count, at = kind[:-2], int.from_bytes(body[at : at + 4], "little"), at + 4
    if element == b"int[]":
        return read_int_rows(body, at, count)
    if not element.endswith(b"[]"):
        return read_row(body, at, element, count)
    rows = []
    for _ in range(count):
        value, at = read_value(body, at, element)
        rows.append(value)
    return rows, at


def decode(body: bytes, kinds: "list[bytes]") -> "tuple[object, ...]":
    arguments, at = [], 0
    for kind in kinds:
        value, at = read_value(body, at, kind)
        arguments.append(value)
    return tuple(arguments)


class Request:
    """Small arguments are decoded before the fork, where that costs fewer page faults. Large ones stay bytes."""

    __slots__ = ("arguments", "body", "is_cold", "kinds", "returns")

    def __init__(self, line: bytes) -> None:
        mode, size, *self.kinds, self.returns = line.split()
        self.is_cold, self.body = mode == b"cold", b""
        if int(size) <= LARGE_REQUEST_BYTES:
            self.arguments = decode(REQUESTS.read(int(size)), self.kinds)
        elif self.is_cold:
            self.body = REQUESTS.read(int(size))
        else:
            # A mapping goes back to the system when it is dropped. The heap would keep it, and count in later cases.
            import mmap

            self.body = mmap.mmap(-1, int(size), access=mmap.ACCESS_COPY)  # type: ignore[assignment]
            REQUESTS.readinto(self.body)

    def decode_body(self) -> None:
        # The collector would walk a large input again and again, in the timed call too.
        if pauses := is_collecting():
            pause_collector()
        self.arguments, self.body = decode(self.body, self.kinds), b""
        if pauses:
            freeze()
            resume_collector()


def as_plain(value: object) -> object:
    """Converts numpy's values and arrays, and those of `array`."""
    plain = value.tolist()  # type: ignore[attr-defined]
    # numpy's long double has no Python twin, and comes back as it is.
    return float(plain) if type(plain) is type(value) else plain


def as_json(answer: object, returns: bytes) -> "bytes | None":
    if returns == b"bool":
        if answer is True or answer is False:
            return b"true" if answer else b"false"
        is_numpy_scalar = type(answer).__module__ == "numpy" and getattr(answer, "shape", None) == ()
        plain = as_plain(answer) if is_numpy_scalar else answer
        if isinstance(plain, (int, float)) and plain in (0, 1):
            return b"true" if plain else b"false"
        return None
    if answer is None:
        return None
    try:
        text = "".join(make_encoder({}, as_plain, quote, None, ":", ",", False, False, False)(answer, 0))
    except (AttributeError, TypeError, ValueError, RecursionError):
        return None
    # Python's True is the number 1.
    if returns.startswith((b"int", b"long", b"double")) and '"' not in text:
        text = text.replace("true", "1").replace("false", "0")
    return text.encode(errors="backslashreplace")


def describe(answer: object) -> str:
    try:
        return repr(answer)[:200]
    except (ValueError, RecursionError):
        # Python refuses to print an int of thousands of digits.
        return f"<{type(answer).__name__} too large to show>"


def timed_call(solution: "Callable[..., object]", arguments: "tuple[object, ...]", returns: bytes) -> bytes:
    """Returns the reply for a call that returns."""
    cpu_before, start = process_time_ns(), perf_counter_ns()
    answer = solution(*arguments)
    end, cpu_after = perf_counter_ns(), process_time_ns()
    limit_digits(MOST_ANSWER_DIGITS)
    if (text := as_json(answer, returns)) is None:
        return as_line(f"other {end - start}/{cpu_after - cpu_before} {describe(answer)}")
    return b"answer %d/%d %b\n" % (end - start, cpu_after - cpu_before, text)


def call(module: ModuleType, source: str, request: Request) -> None:
    try:
        if request.body:
            request.decode_body()
        send(timed_call(module.solution, request.arguments, request.returns))
    except BaseException as error:
        report(error, source, "crash")


def may_take_the_arguments(solution: object) -> bool:
    """Only a plain function says for certain what it takes."""
    if not isinstance(solution, FunctionType):
        return callable(solution)
    code = solution.__code__
    least, takes_any_more = code.co_argcount - len(solution.__defaults__ or ()), code.co_flags & 4
    needs_keywords = code.co_kwonlyargcount > len(solution.__kwdefaults__ or ())
    has_room = bool(takes_any_more) or code.co_argcount >= PARAMETER_COUNT
    return least <= PARAMETER_COUNT and has_room and not needs_keywords


def preload_numpy() -> str:
    """Imports numpy outside the submission's limits. Says why not, if it cannot."""
    try:
        __import__("numpy")
    except Exception as error:
        return f"{type(error).__name__}: {error}".strip()[-300:]
    return ""


def run_script(source: str, module: ModuleType) -> bool:
    try:
        code = compile(source, SHOWN_NAME, "exec", dont_inherit=True)
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        report(error if not isinstance(error, MemoryError) else SyntaxError("too complex"), source, "compile")
        return False
    try:
        exec(code, module.__dict__)
    except BaseException as error:
        report(error, source, "crash")
        return False
    return True


def run_notebook(source: str, module: ModuleType) -> bool:
    from notebook_cells import Notebook

    notebook = Notebook(SHOWN_NAME, module.__dict__)
    try:
        notebook.run(source)
    except BaseException as error:
        report(error, source, "compile" if isinstance(error, SyntaxError) else "crash")
        return False
    reply(" ".join(["left-out", *map(str, sorted(notebook.left_out))]))
    return True


def import_helpers(source: str) -> None:
    """Few submissions need these, so they are apart, and are imported while the judge's folder is on the path."""
    sys.path[0] = os.path.dirname(SOURCE)
    if IS_NOTEBOOK:
        __import__("notebook_cells")
    if sys.version_info[:2] in ((3, 12), (3, 13)) and "setrecursionlimit" in source:
        try:  # noqa: SIM105 - contextlib would slow the start
            __import__("c_recursion").lift_bound()
        except ImportError:
            # A Python that was built without ctypes keeps the bound.
            pass
    del sys.path[0]


def load(source: str) -> "ModuleType | None":
    # Not `__main__`, so that the file's own main does not run.
    module = sys.modules["submission"] = ModuleType("submission")
    # Without the second name, it would share this module's private copy of the built-ins.
    vars(module).update(__file__=SOURCE, __builtins__=builtins)
    if not (run_notebook if IS_NOTEBOOK else run_script)(source, module):
        return None
    if not may_take_the_arguments(getattr(module, "solution", None)):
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


def call_cold(module: ModuleType, source: str, request: Request) -> None:
    call(module, source, request)
    reply("done")


def call_in_fork(module: ModuleType, source: str, request: Request) -> None:
    """Without a fork or its status, the case needs a cold process."""
    try:
        if child := fork():
            request.body = b""
            _, status, usage = wait4(child, 0)
            REPLIES.write(b"done %d %d\n" % (status, usage.ru_maxrss))
            return
    except OSError:
        return reply("cold")
    try:
        call(module, source, request)
    finally:
        leave(0)


def decode_batch(body: bytes, kinds: "list[bytes]") -> "Iterator[list[object]]":
    """Yields each call's arguments. Most problems take only ints, which one cast then serves."""
    has_only_ints = all(kind.startswith(b"int") for kind in kinds)
    words = memoryview(body).cast("i").tolist() if has_only_ints else []
    at = 8
    for _ in range(int.from_bytes(body[:4], "little")):
        arguments: list[object] = []
        for kind in kinds:
            value: object
            if not has_only_ints or kind == b"int[][]":
                value, at = read_value(body, at, kind)
            elif kind == b"int":
                value, at = words[at >> 2], at + 4
            else:
                start = (at >> 2) + 1
                end = start + words[start - 1]
                value, at = words[start:end], 4 * end
            arguments.append(value)
        yield arguments


def answer_batch(module: ModuleType, line: bytes, body: bytes, answers: "list[bytes]", deadline: int = 0) -> None:
    """Stops at the first call that gives no answer, or that ends after the deadline."""
    _, _, *kinds, returns = line.split()
    takes_ints = returns != b"bool"
    for arguments in decode_batch(body, kinds):
        answer = module.solution(*arguments)
        text = b"%d" % answer if takes_ints and type(answer) is int else as_json(answer, returns)
        if text is None:
            return
        answers.append(b"answer 0 %b\n" % text)
        if deadline and perf_counter_ns() > deadline:
            return


def call_batch(module: ModuleType, line: bytes, body: bytes) -> None:
    """Sends the answers so far when the batch ends, raises or reaches its deadline."""
    answers: list[bytes] = []

    def finish(*_: object) -> None:
        try:
            _signal.setitimer(_signal.ITIMER_REAL, 0)
            send(b"".join(answers))
        finally:
            leave(0)

    try:
        _signal.signal(_signal.SIGALRM, finish)
        _signal.setitimer(_signal.ITIMER_REAL, int.from_bytes(body[4:8], "little") / 1000)
        answer_batch(module, line, body, answers)
    finally:
        finish()


def share_fork(module: ModuleType, line: bytes) -> None:
    """A solution runs as many frames deep here as in `call_in_fork`."""
    body = REQUESTS.read(int(line.split()[1]))
    try:
        if not (child := fork()):
            call_batch(module, line, body)
        _, status, usage = wait4(child, 0)
    except OSError:
        return reply("cold")
    REPLIES.write(b"done %d %d\n" % (status, usage.ru_maxrss))


def read_when_written(count: int) -> bytes:
    """A file cannot make its reader wait. The wait is bounded, since the judge may have been killed."""
    data, waited = b"", 0.0
    while len(data := data + REQUESTS.read(count - len(data))) < count:
        if waited > MOST_IDLE_SECONDS:
            leave(0)
        pause = min(0.0005 + waited / 8, 0.02)
        sleep(pause)
        waited += pause
        # Some C libraries remember the end of a file until the next seek.
        os.lseek(REQUESTS.fileno(), 0, os.SEEK_CUR)
    return data


def share_process(module: ModuleType, line: bytes) -> None:
    """Where requests come in a file, there may be no fork and no timer, so this process serves every batch."""
    while True:
        body = read_when_written(int(line.split()[1]))
        answers: list[bytes] = []
        deadline = perf_counter_ns() + 1_000_000 * int.from_bytes(body[4:8], "little")
        try:
            answer_batch(module, line, body, answers, deadline)
        except BaseException:
            return send(b"".join(answers) + b"done spent\n")
        send(b"".join(answers) + b"done\n")
        line = b""
        while not line.endswith(b"\n"):
            line += read_when_written(1)


def rehearse() -> None:
    """Code that is still being rewritten would be rewritten in every fork, at the cost of a copied page."""
    for _ in range(REHEARSALS):
        timed_call(lambda: True, (), b"bool")
        send(b"")


def serve() -> None:
    with open(SOURCE, encoding="utf-8") as file:
        source = file.read()
    sys.argv[:] = [SHOWN_NAME]
    import_helpers(source)
    sys.meta_path.append(NumpyFinder)
    sys.setrecursionlimit(1000 + HARNESS_FRAMES)
    site.setquit()
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    rehearse()
    limit_digits(0)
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
        if line.startswith(b"shared"):
            if USES_FILES:
                return share_process(module, line)
            share_fork(module, line)
            continue
        request = Request(line)
        (call_cold if request.is_cold else call_in_fork)(module, source, request)


def serve_in_thread(stack_size: int) -> None:
    """On Windows the first thread's stack is fixed, and Python gives another less than 256 MB."""
    import _thread

    def serve_and_leave() -> None:
        try:
            serve()
        except BaseException:
            sys.excepthook(*sys.exc_info())
            leave(1)
        leave(0)

    _thread.stack_size(min(stack_size, 255 << 20))
    _thread.start_new_thread(serve_and_leave, ())
    while True:
        sleep(60)


def main() -> None:
    # A signal from outside would otherwise pass for the submission's own KeyboardInterrupt.
    _signal.signal(_signal.SIGINT, _signal.SIG_DFL)
    stack_size = int(os.environ.get("LOCKJUDGE_STACK", 0))
    if sys.platform == "win32":
        return serve_in_thread(stack_size)
    if stack_size:
        extend_stack(stack_size)
    serve()


main()
leave(0)
