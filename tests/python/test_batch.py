"""Many cases at a time."""

import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

import fewest
import numpy as np
import pytest
from fewest._puzzle import PART
from numpy.typing import NDArray
from support import EIGHT, HARDEST, SOLVED, UNSOLVABLE, run

COUNT = PART + 2500  # more than one part, and no multiple of any batch's size
SAMPLES = [("ballbox", "bbbbbbb/wwww/wwwwwww"), ("knights3x3", "W.W/.../B.B"), (EIGHT, SOLVED)]


def shuffled(puzzle: fewest.Puzzle, sample: str, seed: int, count: int = COUNT) -> NDArray[Any]:
    cells = np.frombuffer(puzzle.parse(sample), np.uint8)
    return np.random.default_rng(seed).permuted(np.tile(cells, (count, 1)), axis=1)


@pytest.mark.parametrize(("source", "sample"), SAMPLES)
def test_text_and_arrays_agree_with_single_calls(source: str | Path, sample: str) -> None:
    puzzle = fewest.load(source)
    starts, goals = shuffled(puzzle, sample, 1), shuffled(puzzle, sample, 2)
    start_texts, goal_texts = ([puzzle.format(row) for row in side] for side in (starts, goals))
    single = list(map(puzzle.distance, start_texts, goal_texts))
    assert len(set(single)) > 10

    found = puzzle.distances(starts, goals)
    assert found.dtype == np.int16
    assert found.tolist() == single
    assert puzzle.distances(start_texts, tuple(goal_texts)) == single
    assert puzzle.distances(start_texts, goals).tolist() == single
    assert puzzle.distances(np.array(start_texts), goal_texts).tolist() == single
    assert puzzle.distances(starts[::-2], goals[::-2]).tolist() == single[::-2]
    assert puzzle.distances(np.asfortranarray(starts), goals.astype(">i8")).tolist() == single


@pytest.mark.parametrize(("source", "sample"), SAMPLES)
@pytest.mark.parametrize("kind", [np.uint8, np.int8, np.int64])
def test_a_number_that_is_no_symbol_is_refused_in_any_cell(
    source: str | Path, sample: str, kind: type[np.integer[Any]]
) -> None:
    puzzle = fewest.load(source)
    good = shuffled(puzzle, sample, 3, count=3).astype(kind)
    for cell in range(puzzle.cells):
        for added in (len(puzzle.symbols), 4 * 4, 128, 255, 256, -256):
            bad = good.astype(np.int64)
            bad[1, cell] = added + (bad[1, cell] if abs(added) == 256 else 0)
            if kind is np.int64 or abs(added) != 256:
                with pytest.raises(ValueError, match=r"^goals\[1\]: "):
                    puzzle.distances(good, bad.astype(kind))


def test_the_first_bad_case_is_named(eight: fewest.Puzzle) -> None:
    starts, goals = [SOLVED] * COUNT, [SOLVED] * COUNT
    goals[PART + 1] = "123/456/788"
    starts[PART + 2] = "nonsense"
    with pytest.raises(ValueError, match=rf"^goals\[{PART + 1}\]: .* 2 of '8'"):
        eight.distances(starts, goals)
    with pytest.raises(TypeError, match=r"^starts\[1\]: None is no position"):
        eight.distances([SOLVED, None], SOLVED)  # type: ignore[list-item]


def test_one_text_stands_for_every_case(eight: fewest.Puzzle) -> None:
    assert eight.distances([HARDEST, UNSOLVABLE, SOLVED], SOLVED) == [31, -1, 0]
    assert eight.distances(SOLVED, [HARDEST, UNSOLVABLE]) == [31, -1]
    with pytest.raises(TypeError, match="use distance"):
        eight.distances(HARDEST, SOLVED)


def test_an_empty_batch_has_no_distances(eight: fewest.Puzzle) -> None:
    assert eight.distances([], []) == []
    assert eight.distances(np.zeros((0, 9), np.uint8), SOLVED).shape == (0,)


def test_a_batch_of_the_wrong_shape_is_refused(eight: fewest.Puzzle) -> None:
    with pytest.raises(ValueError, match="2 starts and 1 goals"):
        eight.distances([SOLVED, SOLVED], [SOLVED])
    for shape in ((9,), (2, 8), (2, 3, 3), ()):
        with pytest.raises(ValueError, match=r"expected \(N, 9\)"):
            eight.distances(np.zeros(shape, np.uint8), SOLVED)
    with pytest.raises(TypeError, match="float64"):
        eight.distances(np.zeros((2, 9)), SOLVED)


def test_threads_share_a_puzzle(eight: fewest.Puzzle) -> None:
    batches = [shuffled(eight, SOLVED, seed) for seed in range(4)]
    with ThreadPoolExecutor(4) as pool:
        together = list(pool.map(eight.distances, batches, [SOLVED] * 4))
    assert np.array_equal(together, [eight.distances(rows, SOLVED) for rows in batches])


def test_numpy_is_optional() -> None:
    script = """
import sys
sys.modules["numpy"] = None
import fewest
box = fewest.load("ballbox")
print(box.distances(["b" + "w" * 17], ["wb" + "w" * 16]), box.solve("w" * 18, "w" * 18).svg()[:4])
"""
    assert run(sys.executable, "-c", script) == "[1] <svg\n"


def test_numpys_booleans_are_numbers() -> None:
    box = fewest.load("ballbox", to="wbwwwww/wwww/wwwwwww")
    row = np.arange(box.cells) == 0
    assert box.format(row) == box.format(list(row)) == "bwwwwww/wwww/wwwwwww"
    assert box.solve(row) == ["L"]
    assert box.distances([row, list(row)]) == box.distances(np.array([row, row])).tolist() == [1, 1]


@pytest.mark.parametrize("kind", ["U", "O", "T"])
def test_an_array_of_one_text_is_that_text(eight: fewest.Puzzle, kind: str) -> None:
    solved = np.array(SOLVED, kind)
    assert eight.distance(HARDEST, solved) == 31
    assert eight.distances([HARDEST, UNSOLVABLE], solved).tolist() == [31, -1]
