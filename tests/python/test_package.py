"""What pip installs."""

import doctest
import re
import shutil
import signal
import subprocess
import sys
import sysconfig
from importlib.metadata import distribution
from pathlib import Path

import fewest
import pytest
from fewest import _native
from support import CASES, EIGHT, PUZZLES, TOP, run

PACKAGE = Path(fewest.__file__).parent


def test_the_package_and_both_commands_are_the_installed_ones() -> None:
    assert PACKAGE.is_relative_to(sys.prefix)
    assert distribution("fewest").version == fewest.__version__
    for command in ("fewest", "fewest-gen"):
        assert shutil.which(command) == f"{sys.prefix}/bin/{command}"
        assert fewest.__version__ in run(command, "--version")
    assert run(sys.executable, "-m", "fewest", "ballbox", CASES / "ballbox-sample.txt") == "2\n"
    assert run("fewest", "knightpath", text="a1 h8\n") == "6\n"


def test_the_ball_boxs_table_is_held_once() -> None:
    files = distribution("fewest").files or []
    *others, largest = sorted(Path(file.locate()).stat().st_size for file in files)
    assert largest > 50 << 20
    assert sum(others) < 3 << 20


def test_the_types_are_installed() -> None:
    assert (PACKAGE / "py.typed").exists()
    declared = re.findall(r"^(?:def )?([A-Za-z]+)[(:]", (PACKAGE / "_native.pyi").read_text(), re.M)
    assert sorted(declared) == [name for name in dir(_native) if not name.startswith("_")]


def test_a_closed_pipe_ends_the_command_quietly() -> None:
    command = ["fewest", "knightpath", "--board", "2000", "--from", "1,1", "--grid"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        assert process.stdout is not None
        assert process.stderr is not None
        process.stdout.close()
        assert process.stderr.read() == b""
    assert process.returncode == -signal.SIGPIPE


@pytest.mark.parametrize("program", ["fewest", "fewest_gen"])
def test_the_commands_inherit_no_signal_that_python_ignores(program: str) -> None:
    script = f"""
import signal
from fewest import _programs
def show(*_): print(*(signal.getsignal(each).name for each in (signal.SIGPIPE, signal.SIGXFSZ)))
show()
_programs.os.execv = show
_programs.{program}()
"""
    assert run(sys.executable, "-c", script) == "SIG_IGN SIG_IGN\nSIG_DFL SIG_DFL\n"


def test_the_module_leaves_a_free_threaded_python_without_its_lock() -> None:
    if not sysconfig.get_config_var("Py_GIL_DISABLED"):
        pytest.skip("this Python always has its lock; see run.sh --free-threaded")
    assert (
        run(sys.executable, "-c", "import sys, fewest; print(sys._is_gil_enabled())") == "False\n"
    )


def test_the_manuals_examples_print_what_it_shows(
    tmp_path: Path, monkeypatch: pytest.MonkeyPatch
) -> None:
    shutil.copy(EIGHT, tmp_path)
    shutil.copy(PUZZLES / "games/sokoban.puzzle", tmp_path)
    monkeypatch.chdir(tmp_path)
    page = (TOP / "docs/python.md").read_text().replace("```", "")
    test = doctest.DocTestParser().get_doctest(page, {}, "python.md", "docs/python.md", 0)
    for results in (doctest.DocTestRunner().run(test), doctest.testmod(fewest)):
        assert results.attempted > 0
        assert results.failed == 0
    assert Path("solution.svg").read_text() == (TOP / "docs/solution.svg").read_text()
