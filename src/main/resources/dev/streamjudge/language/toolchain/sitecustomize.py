"""Runs in CPython before it is copied for each test, and makes the copies' exits cheap.

Taking the interpreter apart writes to most pages that a copy inherited, and costs more than a small test does.
"""
import atexit
import gc
import os
import sys

# Beyond this, looking through the program's objects would cost more than it saves.
MAX_NEW_BLOCKS = 50_000

# With these, more than Python's finalizers can be waiting: C's buffers, callbacks, threads.
HIDE_WORK = {"_ctypes", "weakref", "_weakrefset", "threading"}


def ran_to_its_end():
    """The exit status is then 0. The interpreter takes __file__ away after a script, unless SystemExit ended it."""
    main = sys.modules["__main__"]
    return id(main) == main_id and not hasattr(main, "__file__") and not hasattr(sys, "last_value")


def nothing_can_run_in_teardown():
    """Open files, generators and the like all have __del__. What was there before the program is frozen, so unlisted."""
    return (
        sys.getallocatedblocks() < blocks + MAX_NEW_BLOCKS
        and HIDE_WORK.isdisjoint(sys.modules)
        and sys.stdout is sys.__stdout__
        and sys.stderr is sys.__stderr__
        and not any(hasattr(thing if isinstance(thing, type) else type(thing), "__del__") for thing in gc.get_objects())
    )


def skip_teardown():
    """Registered first, so run last. In any doubt it returns, and the interpreter exits as usual."""
    try:
        if ran_to_its_end() and nothing_can_run_in_teardown():
            sys.stdout.flush()
            sys.stderr.flush()
            os._exit(0)
    except Exception:
        pass


if sys.implementation.name == "cpython":
    # Later versions take __file__ away after SystemExit too.
    if sys.version_info < (3, 13):
        atexit.register(skip_teardown)
    gc.freeze()
    # The program gets a module that is not frozen, so that the files that it leaves open are flushed.
    first_main, sys.modules["__main__"] = sys.modules["__main__"], type(sys)("__main__")
    vars(sys.modules["__main__"]).update(vars(first_main), __annotations__={})
    main_id = id(sys.modules["__main__"])
    blocks = sys.getallocatedblocks()
