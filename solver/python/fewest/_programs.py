"""The two programs, which lie in the package beside the libraries that they share with it."""

import os
import signal
import sys
from typing import NoReturn

from . import _native


def path_of(program: str) -> str:
    return os.path.join(os.path.dirname(_native.__file__), "bin", program)


def _become(program: str) -> NoReturn:
    # Python ignores these two, and a signal that is ignored stays so in the new program.
    for ignored in (signal.SIGPIPE, signal.SIGXFSZ):
        signal.signal(ignored, signal.SIG_DFL)
    os.execv(path_of(program), [path_of(program), *sys.argv[1:]])


def fewest() -> NoReturn:
    _become("fewest")


def fewest_gen() -> NoReturn:
    _become("fewest-gen")
