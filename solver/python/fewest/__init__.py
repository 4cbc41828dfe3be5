"""The fewest moves between two positions of a puzzle, looked up in a table.

>>> import fewest
>>> box = fewest.load("ballbox")
>>> box.solve("bwwwwww/wwww/wwwwwww", "wbwwwww/wwww/wwwwwww")
['L']
"""

from ._gave_up import GaveUp
from ._levels import load_levels
from ._native import VERSION
from ._puzzle import Position, Puzzle, load
from ._solution import Solution

__all__ = ["GaveUp", "Position", "Puzzle", "Solution", "load", "load_levels"]
__version__ = VERSION
