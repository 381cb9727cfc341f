"""Makes Pyodide behave as a judge's python3. python_worker.ts runs this once, and then calls
bestplay_main in a copy of the interpreter for every run."""
import atexit
import collections
import contextlib
import copy
import errno
import functools
import gc
import importlib
import marshal
import os
import random
import signal
import site
import sys
import threading
import time
import traceback
from types import CodeType, ModuleType
from typing import Dict, List, NamedTuple, NoReturn, Tuple

from python_rewrites import compiled_as_on_a_judge

# What programs and our own hosts import, so that no run waits for it.
PRELOADED = ("array ast bisect dataclasses enum heapq itertools json math operator "
             "pickle pprint queue re string tokenize unicodedata").split()
CONTROL = "/dev/bestplay"
OWN_FRAMES = 4  # Those below the program's.
KEPT_PROGRAMS = 101  # A check has a copy of the program in each of several folders.
slowness = 1.0
threads_started = 0


def tell(order: str) -> None:
    control = os.open(CONTROL, os.O_WRONLY)
    os.write(control, order.encode())
    os.close(control)


def leave(status: int, doubt: str = "none") -> NoReturn:
    """Only one thread can be played by a call, so a second one casts doubt on any failure."""
    tell(f"exit {status & 255} {'feature' if threads_started > 1 else doubt}")
    raise AssertionError("the order to exit does not return")


class Usage(NamedTuple):
    ru_utime: float
    ru_stime: float
    ru_maxrss: int


def usage(_who: int) -> Usage:
    with open(CONTROL, "rb", buffering=0) as control:
        return Usage(time.monotonic() / slowness, 0, int(control.read(20)) // 1024)


def start_as_a_call(thread: threading.Thread) -> None:
    """Programs start a thread only to get a larger stack."""
    global threads_started
    threads_started += 1
    try:
        thread.run()
    except SystemExit:
        pass
    except Exception as error:
        if doubt_about(error) != "none":
            raise
        traceback.print_exception(error)


def stand_in_for_the_system() -> None:
    resource = sys.modules["resource"] = ModuleType("resource")
    vars(resource).update(RUSAGE_SELF=0, RLIMIT_DATA=2, RLIMIT_STACK=3, RLIMIT_AS=9,
                          RLIM_INFINITY=-1, getrusage=usage, getrlimit=lambda kind: (-1, -1),
                          setrlimit=lambda kind, limits: None)
    vars(signal).update(ITIMER_PROF=2, setitimer=lambda _kind, delay, interval=0: tell(
        f"timer {delay * slowness} {interval * slowness}"))
    signal.signal(signal.SIGALRM, lambda *_: leave(0))  # The worker knows which limit it passed.
    vars(threading).update(stack_size=lambda size=0: 0)
    setattr(threading.Thread, "start", start_as_a_call)
    setattr(threading.Thread, "join", lambda thread, timeout=None: None)
    vars(os).update(_exit=leave)
    vars(sys).update(executable="/python3", maxsize=2**63 - 1)
    site.setquit()
    # These lead to JavaScript, whose objects do not outlast a run.
    for name in [name for name in sys.modules if name == "js" or "pyodide" in name]:
        del sys.modules[name]
    sys.meta_path[:] = [one for one in sys.meta_path if "pyodide" not in type(one).__module__]
    sys.excepthook = sys.__excepthook__


def open_streams() -> None:
    """The worker opens the same three descriptors on new files before every run."""
    streams = {"stdin": open(0, encoding="utf-8", closefd=False),
               "stdout": open(1, "w", encoding="utf-8", closefd=False),
               "stderr": open(2, "w", 1, "utf-8", "backslashreplace", closefd=False)}
    for name, stream in streams.items():
        vars(sys).update({name: stream, f"__{name}__": stream})


def doubt_about(error: BaseException) -> str:
    """Why a judge might not raise this, as `Doubt` in src/os/run.hpp."""
    if isinstance(error, RecursionError):
        own = [frame for frame, _ in traceback.walk_tb(error.__traceback__)
               if frame.f_globals is not vars(functools)]
        return "stack" if len(own) < 0.9 * sys.getrecursionlimit() else "none"
    if isinstance(error, (OverflowError, ValueError)):
        is_a_size = any(word in str(error) for word in (" C ", "index-sized", "signed ", "maxsize"))
        return "word_size" if is_a_size else "none"
    lacks_call = isinstance(error, OSError) and error.errno in (errno.ENOSYS, errno.ENOTSUP)
    lacks_name = isinstance(error, AttributeError) and any(
        error.obj is sys.modules[name] for name in ("os", "resource", "signal"))
    return "feature" if isinstance(error, ImportError) or lacks_call or lacks_name else "none"


def compiled(path: str) -> CodeType:
    """Files outlast a run, and so a program is compiled once."""
    with open(path, "rb", buffering=0) as file:
        source = path.encode() + b"\0" + file.read()
    kept = f"/home/{hash(path) % KEPT_PROGRAMS}.compiled"
    with contextlib.suppress(FileNotFoundError), open(kept, "rb", buffering=0) as file:
        earlier: Tuple[bytes, CodeType] = marshal.loads(file.read())
        if earlier[0] == source:
            return earlier[1]
    code = compiled_as_on_a_judge(source[len(path.encode()) + 1:], path)
    with open(kept + ".part", "wb") as written:
        marshal.dump((source, code), written)
    os.replace(kept + ".part", kept)
    return code


def run_as_main(words: List[str], names: Dict[str, object]) -> Tuple[int, str]:
    """`words` are `-c SOURCE ARGUMENTS` or `FILE ARGUMENTS`. Returns the status and the doubt."""
    try:
        if words[0] == "-c":
            sys.argv = ["-c", *words[2:]]
            exec(words[1], names)
        else:
            sys.argv = words
            names["__file__"] = path = os.path.abspath(words[0])
            sys.path.insert(0, os.path.dirname(path))
            exec(compiled(path), names)
    except SystemExit as end:
        if end.code is None or isinstance(end.code, int):
            return end.code or 0, "none"
        print(end.code, file=sys.stderr)
        return 1, "none"
    except BaseException as error:
        own_frames = error.__traceback__ and error.__traceback__.tb_next
        traceback.print_exception(type(error), error, own_frames,
                                  limit=-getattr(sys, "tracebacklimit", 30))
        return 1, doubt_about(error)
    return 0, "none"


def bestplay_main(command: List[str], measured_slowness: float) -> None:
    global slowness
    slowness = measured_slowness
    _python, _option, _ignore, *words = command
    random.seed()
    sys.setrecursionlimit(1000 + OWN_FRAMES)
    main = sys.modules["__main__"] = ModuleType("__main__")
    status, doubt = run_as_main(words, vars(main))
    atexit._run_exitfuncs()
    for output in sys.stdout, sys.stderr, sys.__stdout__:
        with contextlib.suppress(AttributeError, ValueError):  # It may be closed or detached.
            getattr(output, "flush")()
    vars(main).clear()  # Closes the files that it left open.
    leave(status, doubt)


def bestplay_yardstick() -> None:
    """Breadth-first searches on copies of a grid, as programs make them."""
    side = 40
    blank = [[-1] * side for _ in range(side)]
    for _ in range(8):
        steps = copy.deepcopy(blank)
        cells = collections.deque([(0, 0)])
        seen = {(0, 0)}
        while cells:
            row, column = cells.popleft()
            for down, right in (0, 1), (1, 0), (0, -1), (-1, 0):
                near = row + down, column + right
                if min(near) >= 0 and near[0] < side and near[1] < side and near not in seen:
                    steps[near[0]][near[1]] = steps[row][column] + 1
                    seen.add(near)
                    cells.append(near)


# A cache written in C would take the browser's small stack for each level of a recursion.
delattr(sys.modules["_functools"], "_lru_cache_wrapper")
importlib.reload(functools)
for module in PRELOADED:
    importlib.import_module(module)
importlib.import_module("warnings").simplefilter("ignore")
sys.dont_write_bytecode = True
stand_in_for_the_system()
open_streams()
atexit._clear()
gc.collect()
gc.freeze()
