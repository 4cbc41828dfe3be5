"""Calls the shared library from Python: distance.py PREFIX/lib/libfewest_ballbox.so"""

import ctypes
import sys

library = ctypes.CDLL(sys.argv[1])
library.fewest_ballbox_parse.argtypes = [ctypes.c_char_p, ctypes.POINTER(ctypes.c_uint32)]
library.fewest_ballbox_distance.argtypes = [ctypes.c_uint32, ctypes.c_uint32]


def parse(text: str) -> int:
    position = ctypes.c_uint32()
    if library.fewest_ballbox_parse(text.encode(), ctypes.byref(position)) != 0:
        raise ValueError(f"not a ball box: {text!r}")
    return position.value


def distance(start: str, goal: str) -> int:
    return int(library.fewest_ballbox_distance(parse(start), parse(goal)))


print(distance("bwwwbww/wwwb/wwbwbww", "wwbwbww/wwwb/bwwwbww"))
