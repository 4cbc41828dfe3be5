"""One case at a time."""

import pickle
from pathlib import Path

import fewest
import pytest
from support import CASES, HARDEST, PUZZLES, SOLVED, UNSOLVABLE, answers

CASE_FILES = [
    *[("ballbox", CASES / f"ballbox-{name}.txt") for name in ("sample", "clockwise", "random")],
    *[("knights3x3", CASES / f"knights3x3-{name}.txt") for name in ("sample", "random")],
    *[
        (PUZZLES / f"{name}.puzzle", CASES / f"puzzles/{name}.txt")
        for name in ("eight", "clocks", "magic-squares", "guarini", "river", "sokoban")
    ],
]


@pytest.mark.parametrize(("source", "cases"), CASE_FILES, ids=[c.stem for _, c in CASE_FILES])
def test_every_case_gets_its_recorded_distance_and_the_commands_moves(
    source: str | Path, cases: Path
) -> None:
    puzzle = fewest.load(source)
    recorded = [int(line) for line in cases.with_suffix(".out").read_text().split()]
    posed = answers(source, cases)
    starts = [case["start"] for case in posed]
    goals = None if puzzle.has_goal else [case["goal"] for case in posed]
    assert puzzle.distances(starts, goals) == recorded

    for case, distance in zip(posed, recorded, strict=True):
        position, goal = case["start"], case.get("goal")
        assert puzzle.name == case["puzzle"]
        assert puzzle.distance(position, goal) == distance
        assert puzzle.solve(position, goal) == (None if distance < 0 else case["moves"])
        for name in case["moves"]:
            assert puzzle.hint(position, goal) == name
            assert name in puzzle.moves(position)
            position = puzzle.apply(position, name)
        assert puzzle.hint(position, goal) is None
        assert puzzle.distance(position, goal) == min(distance, 0)


def test_the_eight_puzzle_has_its_known_answers(eight: fewest.Puzzle) -> None:
    assert eight.distance(HARDEST, SOLVED) == 31
    assert eight.distance(UNSOLVABLE, SOLVED) == -1
    assert eight.solve("123/456/708", SOLVED) == ["r"]
    assert eight.solve(SOLVED, SOLVED) == []
    assert eight.solve(UNSOLVABLE, SOLVED) is None
    assert sorted(eight.moves(SOLVED)) == ["l", "u"]
    assert (eight.cells, eight.symbols, eight.has_goal) == (9, tuple("012345678"), False)


@pytest.mark.parametrize(
    "position",
    [
        "867254301",
        "[[8,6,7],[2,5,4],[3,0,1]]",
        " 8 6 7 / 2 5 4 / 3 0 1",
        [8, 6, 7, 2, 5, 4, 3, 0, 1],
    ],
)
def test_a_position_may_be_spelled_as_in_a_case(
    eight: fewest.Puzzle, position: fewest.Position
) -> None:
    assert eight.format(position) == HARDEST
    assert eight.distances([position], SOLVED) == [31]


def test_long_symbols_are_read_as_strictly_as_short_ones(tmp_path: Path) -> None:
    path = tmp_path / "ring.puzzle"
    path.write_text("board oo/o-\nsymbols 1 2 10\ngoal 1 2/10\nmove (1,2,3)\n")
    ring = fewest.load(path)
    assert ring.distances(["1 2/10", "[10, 1, 2]", "start: 2 10 1"]) == [0, 2, 1]
    for position, words in [
        ("1/2 10", "expected rows of 2/1"),
        ("1 - 2 10", "draws a gap"),
        ("1 2", "has 2 cells"),
        ("1 2 10 x", "'x' is not a symbol"),
        ("1 2 10\0", "null character"),
    ]:
        with pytest.raises(ValueError, match=words):
            ring.distances([position])


@pytest.mark.parametrize(
    ("position", "words"),
    [
        ("", "has 0 cells; expected 9"),
        ("123/456/78", "has 8 cells; expected 9"),
        ("123/456/78x", "'x' is not a symbol"),
        ("123/456/78?", "'?' is not a symbol"),
        ("123/456/78\u0416", "is not a symbol"),
        ("12/3456/780", "expected rows of 3/3/3"),
        ("12314561780", "has 11 cells"),
        ("123/456/788", "it has 2 of '8'; expected 1"),
        ("123/456/780\0", "null character"),
        ("123/456/78\ud800", "surrogates"),
        ("1" * 100_000, "has 100000 cells"),
        ([1, 2, 3], "count of cells is 3; expected 9"),
        ([1, 2, 3, 4, 5, 6, 7, 8, 9], "cell 8 holds 9; expected 0 to 8"),
        ([1, 2, 3, 4, 5, 6, 7, 8, 256], "cell 8 holds 256; expected 0 to 8"),
    ],
    ids=lambda value: ascii(value)[:20],
)
def test_a_bad_position_is_a_value_error_that_says_why(
    eight: fewest.Puzzle, position: fewest.Position, words: str
) -> None:
    for ask in (eight.distance, eight.solve, eight.hint, lambda a, b: eight.distances([a], [b])):
        for case in ((position, SOLVED), (SOLVED, position)):
            with pytest.raises(ValueError) as raised:  # noqa: PT011 - the words are not a pattern
                ask(*case)
            assert words in str(raised.value)


def test_a_position_outside_the_rules_is_refused() -> None:
    with pytest.raises(ValueError, match="avoid"):
        fewest.load(PUZZLES / "river.puzzle").distance("LRRL")
    with pytest.raises(ValueError, match="positions from"):
        fewest.load(PUZZLES / "sokoban.puzzle").distance("." * 26)


def test_a_goal_is_given_just_where_the_puzzle_has_none(eight: fewest.Puzzle) -> None:
    for puzzle, start in ((eight, SOLVED), (fewest.load("ballbox"), "w" * 18)):
        with pytest.raises(TypeError, match="no goal"):
            puzzle.distance(start)
    with pytest.raises(TypeError, match="goal already"):
        fewest.load(PUZZLES / "river.puzzle").solve("LLLL", "RRRR")


def test_an_illegal_move_is_refused_with_the_legal_ones(eight: fewest.Puzzle) -> None:
    assert eight.apply(SOLVED, "L") == "123/456/708"
    with pytest.raises(ValueError, match="'r' is not legal at '123/456/780'; legal are: u l"):
        eight.apply(SOLVED, "r")


def test_puzzles_and_solutions_can_go_to_another_process(eight: fewest.Puzzle) -> None:
    solution = eight.solve(HARDEST, SOLVED)
    assert solution is not None
    puzzle, copy = pickle.loads(pickle.dumps((eight, solution)))
    assert puzzle.solve(HARDEST, SOLVED) == copy
    assert copy.svg() == solution.svg()
