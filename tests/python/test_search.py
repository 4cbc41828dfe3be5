"""Pattern tables, with which the calls search."""

import pickle
import signal
from concurrent.futures import ThreadPoolExecutor

import fewest
import numpy as np
import pytest
from support import EIGHT, HARDEST, PUZZLES, SOLVED, UNSOLVABLE


@pytest.fixture(scope="module")
def guided() -> fewest.Puzzle:
    return fewest.load(EIGHT, patterns=True)


def test_a_search_gives_the_whole_tables_answers(
    guided: fewest.Puzzle, eight: fewest.Puzzle
) -> None:
    ordered = np.tile(np.arange(9, dtype=np.uint8), (2, 40, 1))
    starts, goals = np.random.default_rng(0).permuted(ordered, axis=2)
    expected = eight.distances(starts, goals).tolist()
    assert -1 in expected
    assert guided.distances(starts, goals).tolist() == expected
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(guided.solve, starts, goals)) == list(map(eight.solve, starts, goals))
    assert guided.hint(HARDEST, SOLVED) == eight.hint(HARDEST, SOLVED)
    assert guided.solve(SOLVED, SOLVED) == []


def test_a_search_gives_up_past_max_nodes(guided: fewest.Puzzle, eight: fewest.Puzzle) -> None:
    for puzzle in (guided, pickle.loads(pickle.dumps(guided))):
        for ask in (puzzle.distance, puzzle.solve, puzzle.hint):
            with pytest.raises(fewest.GaveUp, match="at least") as raised:
                ask(HARDEST, SOLVED, max_nodes=1)
            assert 0 < raised.value.proved <= 31
    with pytest.raises(fewest.GaveUp, match=r"^starts\[1\]: ") as raised:
        guided.distances([UNSOLVABLE, HARDEST], SOLVED, max_nodes=1)
    assert pickle.loads(pickle.dumps(raised.value)).proved == raised.value.proved
    assert guided.distance(HARDEST, SOLVED, max_nodes=10**9) == 31
    assert eight.distance(HARDEST, SOLVED, max_nodes=1) == 31
    with pytest.raises(ValueError, match="max_nodes is -1"):
        guided.distance(HARDEST, SOLVED, max_nodes=-1)


def test_a_bad_case_of_a_batch_is_told_before_any_search(guided: fewest.Puzzle) -> None:
    with pytest.raises(ValueError, match=r"^starts\[1\]: .* 2 of '8'"):
        guided.distances([HARDEST, "123/456/788"], SOLVED, max_nodes=1)


def test_whole_and_patterns_are_for_a_definition() -> None:
    assert fewest.load(EIGHT, whole=True).distance(HARDEST, SOLVED, max_nodes=1) == 31
    with pytest.raises(ValueError, match="--whole"):
        fewest.load(EIGHT, whole=True, patterns=True)
    with pytest.raises(ValueError, match="no patterns="):
        fewest.load("ballbox", patterns=True)


def test_ctrl_c_stops_a_search() -> None:
    cube = fewest.load(PUZZLES / "large/cube.puzzle", max_size=1)
    position = cube.format(bytes(cube.goal_at(cell) or 0 for cell in range(cube.cells)))
    for name in "R U F D L B R2 F' U2 L' D2 B' R U' F2 D' L2 B R' U".split():  # noqa: SIM905
        position = cube.apply(position, name)
    # The handler is Ctrl-C's. The search would take years, but for the limit.
    before = signal.signal(signal.SIGALRM, signal.default_int_handler)
    signal.setitimer(signal.ITIMER_REAL, 0.1)
    with pytest.raises(KeyboardInterrupt):
        cube.distance(position, max_nodes=10**9)
    signal.signal(signal.SIGALRM, before)
