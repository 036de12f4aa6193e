"""Runs in the interpreter before it is copied for each test. It loads the modules that the program imports first, and
in CPython makes the copies' exits cheap.

Taking the interpreter apart writes to most pages that a copy inherited, and costs more than a small test does.
"""
import atexit
import gc
import os
import sys

# Beyond this, looking through the program's objects would cost more than it saves.
MAX_NEW_BLOCKS = 50_000

# One that is not reserved for debuggers, coverage, profilers or optimizers.
MONITORING_TOOL = 4

has_returned = False


def load_leading_imports():
    """One that fails is left to the program, which then reports it."""
    try:
        with open(os.path.join(os.path.dirname(__file__), "imports")) as names:
            for name in names.read().split():
                __import__(name)
    except Exception:
        pass


def watch_for_return(script):
    """Has the interpreter report the return from the script's top level, and nothing else that the program does."""
    monitoring = sys.monitoring

    def started(code, offset):
        if code.co_filename == script:
            monitoring.set_events(MONITORING_TOOL, 0)
            monitoring.set_local_events(MONITORING_TOOL, code, monitoring.events.PY_RETURN)

    def returned(code, offset, value):
        global has_returned
        has_returned = sys._getframe(1).f_back is None

    monitoring.use_tool_id(MONITORING_TOOL, "judge")
    monitoring.register_callback(MONITORING_TOOL, monitoring.events.PY_START, started)
    monitoring.register_callback(MONITORING_TOOL, monitoring.events.PY_RETURN, returned)
    monitoring.set_events(MONITORING_TOOL, monitoring.events.PY_START)


def ran_to_its_end():
    """The exit status is then 0. Before 3.13, __file__ is taken away after a script, unless SystemExit ended it."""
    if sys.version_info >= (3, 13):
        return has_returned
    main = sys.modules["__main__"]
    return id(main) == main_id and not hasattr(main, "__file__") and not hasattr(sys, "last_value")


def has_callback(reference):
    """Abstract base classes keep weak references whose callback only updates their cache."""
    callback = _weakref.ref.__callback__.__get__(reference)
    return callback is not None and not (type(callback) is type(len) and callback.__name__ == "_destroy")


def nothing_can_run_in_teardown():
    """Goes by objects and not by imports, as an installed package's .pth file may import anything at every start."""
    if (
        sys.getallocatedblocks() >= blocks + MAX_NEW_BLOCKS
        or _thread._count() > 0
        # Output may be waiting in C's buffers.
        or "_ctypes" in sys.modules
        or sys.stdout is not sys.__stdout__
        or sys.stderr is not sys.__stderr__
    ):
        return False
    # What was there before the program is frozen, and so not listed.
    things = gc.get_objects()
    kinds = set(map(type, things)) - {AfterExitFunctions}
    return (
        _weakref.ProxyType not in kinds
        and _weakref.CallableProxyType not in kinds
        # Open files, generators and the like all have __del__.
        and not any(hasattr(kind, "__del__") for kind in kinds.union(instances(type, things, kinds)))
        and not any(map(has_callback, instances(_weakref.ref, things, kinds)))
    )


def instances(base, things, kinds):
    """Not isinstance, which may run the program's code."""
    wanted = {kind for kind in kinds if issubclass(kind, base)}
    return [thing for thing in things if type(thing) in wanted] if wanted else []


def skip_teardown():
    """In any doubt it returns, and the interpreter exits as usual."""
    try:
        if nothing_can_run_in_teardown():
            if ran_to_its_end():
                sys.stdout.flush()
                sys.stderr.flush()
                os._exit(0)
            return
    except Exception:
        pass
    # A frozen module's cache may hold a class of the program, and through it a file that is still to be flushed.
    gc.unfreeze()


class AfterExitFunctions:
    """atexit lets go of it when all exit functions have run, even those that a .pth file registered earlier."""

    def __del__(self):
        skip_teardown()


load_leading_imports()
if sys.implementation.name == "cpython" and hasattr(gc, "freeze"):
    import _thread
    import _weakref

    # Each copy would try the script as a zip file and as a folder, and then note this.
    sys.path_importer_cache.update(dict.fromkeys(getattr(sys, "argv", [])[:1]))
    if sys.version_info >= (3, 13):
        watch_for_return(sys.argv[0])
    atexit.register(id, AfterExitFunctions())
    gc.freeze()
    # The program gets a module that is not frozen, so that the files that it leaves open are flushed.
    first_main, sys.modules["__main__"] = sys.modules["__main__"], type(sys)("__main__")
    vars(sys.modules["__main__"]).update(vars(first_main), __annotations__={})
    main_id = id(sys.modules["__main__"])
    blocks = sys.getallocatedblocks()
