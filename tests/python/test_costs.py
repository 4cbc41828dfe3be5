"""Moves with costs, and pieces that are alike."""

from pathlib import Path

import fewest
from support import PUZZLES

# Turning costs nothing and goes in a circle. Three moves put out the light at the left.
TURNS = """board 3x1
symbols 0 1
goal 000
move turn = (a1 b1 c1) cost 0
move dear = a1: 1 -> 0 cost 5
move cheap = a1: 1 -> 0 cost 2
move same = a1: 1 -> 0 cost 2
"""

BLOCKS = """board 3x3
symbols . A B C
positions from AB./C../...
goal ???/???/??C
move slide A B C over . freely"""


def defined(path: Path, text: str) -> fewest.Puzzle:
    path.write_text(text + "\n")
    return fewest.load(path)


def test_the_bridge_is_crossed_in_17_minutes() -> None:
    bridge = fewest.load(PUZZLES / "bridge.puzzle")
    assert bridge.distances(["LLLLL", "RRRRR", "RLLLL"]) == [17, 0, -1]
    assert bridge.solve("LLLLL") == ["AB", "A'", "CD", "B'", "AB"]


def test_hints_leave_a_circle_that_costs_nothing(tmp_path: Path) -> None:
    puzzle = defined(tmp_path / "turns.puzzle", TURNS)
    assert puzzle.distance("010") == 2
    assert puzzle.solve("010") == ["turn", "turn", "cheap"]
    assert puzzle.hint("100") == "cheap"
    assert puzzle.moves("100") == ["turn", "cheap"]
    assert puzzle.apply("100", "dear") == "000"


def test_a_solution_that_costs_nothing_has_its_moves(tmp_path: Path) -> None:
    puzzle = defined(tmp_path / "turns.puzzle", TURNS.replace("goal 000", "goal 001"))
    assert puzzle.distance("100") == 0
    assert puzzle.solve("100") == ["turn", "turn"]
    assert puzzle.hint("100") == "turn"
    assert puzzle.hint("001") is None


def test_alike_changes_no_solution(tmp_path: Path) -> None:
    plain = defined(tmp_path / "plain.puzzle", BLOCKS)
    alike = defined(tmp_path / "alike.puzzle", BLOCKS + " alike")
    for start in ("CA./B../...", "CB./A../...", "C../..A/.B.", "..C/.../.BA", ".../C.B/.A."):
        assert alike.solve(start) == plain.solve(start)
        assert alike.moves(start) == plain.moves(start)
    assert alike.solve("CB./A../...") == ["A-c3", "C-c1"]
