"""The installed package, beside the program that WHYDOKU names."""

import _thread
import importlib.metadata
import importlib.resources
import itertools
import json
import os
import pickle
import re
import signal
import subprocess
import sys
import threading
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

import whydoku

ROOT = Path(__file__).parents[3]
PUZZLE = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
GOLDEN_NUGGET = ".......39.....1..5..3.5.8....8.9...6.7...2...1..4.......9.8..5..2....6..4..7....."
PUZZLES = [
    line[:81]
    for name in ("hard", "expert", "extreme")
    for line in (ROOT / "puzzles" / f"{name}.txt").read_text().splitlines()[:4]
]


def program(*arguments, puzzles=()):
    command = [os.environ["WHYDOKU"], *arguments, "--format", "json"]
    done = subprocess.run(
        command, input="\n".join(puzzles), capture_output=True, text=True, check=True
    )
    return [json.loads(line) for line in done.stdout.splitlines()]


@pytest.mark.parametrize("name", ["solve", "grade", "explain", "hint", "steps"])
def test_a_function_gives_the_record_of_its_command(name):
    expected = [{**record, "index": 1} for record in program(name, puzzles=PUZZLES)]
    assert [getattr(whydoku, name)(puzzle) for puzzle in PUZZLES] == expected


def test_options_mean_what_the_commands_do():
    assert whydoku.generate(level="hard", with_=["x-wing"], count=2, seed=5) == program(
        "generate", "--level=hard", "--with=x-wing", "--count=2", "--seed=5"
    )
    assert [whydoku.why("r1c3=2", PUZZLE, lang="es")] == program(
        "why", "r1c3=2", PUZZLE, "--lang=es"
    )
    assert whydoku.techniques("fish") == program("techniques", "fish")
    assert (
        whydoku.verify(whydoku.explain(PUZZLES[0], short=True), from_givens=True)["status"] == "ok"
    )
    assert whydoku.svg(PUZZLE, step=1).startswith("<svg")


def test_lists_and_arrays_are_puzzles():
    cells = [int(cell) for cell in PUZZLE.replace(".", "0")]
    grid = np.array(cells).reshape(9, 9)
    blanks = [cell or None for cell in cells]
    for puzzle in [
        cells,
        blanks,
        grid,
        grid.astype(float),
        grid.ravel(),
        list(grid),
        grid.tolist(),
    ]:
        assert whydoku.solve(puzzle)["puzzle"] == PUZZLE


def test_bad_input_raises_and_a_bad_puzzle_has_a_status():
    for bad in ["123", None, [1, 2], np.zeros((8, 9)), object(), "\ud800"]:
        with pytest.raises(whydoku.InputError):
            whydoku.grade(bad)
    with pytest.raises(whydoku.OptionError, match="shrot"):
        whydoku.explain(PUZZLE, shrot=True)
    assert whydoku.grade("." * 81)["status"] == "multiple"


def test_many_keep_their_order_and_go_on_after_a_bad_one():
    expected = program("explain", "--fields=+board", puzzles=PUZZLES)
    assert list(whydoku.explain_many(PUZZLES, fields=["+board"], jobs=2)) == expected
    graded = whydoku.grade_many([PUZZLE, "123", PUZZLE])
    assert [record["status"] for record in graded] == ["solved", "invalid", "solved"]


def test_many_stream_from_an_endless_source():
    records = whydoku.grade_many(itertools.repeat(PUZZLE), jobs=2)
    assert [record["index"] for record in itertools.islice(records, 500)] == list(range(1, 501))


@pytest.mark.parametrize(
    "endless",
    [
        lambda: whydoku.generate(rating="11.5..", timeout=60),
        lambda: list(whydoku.grade_many([GOLDEN_NUGGET] * 100, profile="se")),
    ],
)
def test_ctrl_c_ends_a_call_which_does_not_hold_the_gil(endless):
    # A shell starts its background jobs with the signal ignored.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    with pytest.raises(KeyboardInterrupt):
        threading.Timer(0.2, _thread.interrupt_main).start()
        endless()


def test_records_pickle_and_go_into_pandas():
    records = list(whydoku.grade_many(PUZZLES))
    assert pickle.loads(pickle.dumps(records)) == records
    assert list(pd.DataFrame(records)["level"].unique()) == ["hard", "expert", "extreme"]


def examples():
    pages = [ROOT / "docs" / "bindings.md", ROOT / "bindings" / "python" / "README.md"]
    text = "".join(page.read_text() for page in pages)
    return re.findall(r"```python\n(.*?)```", text, re.DOTALL)


def test_the_examples_run_and_pass_mypy_strict(tmp_path):
    assert len(examples()) >= 3
    for number, code in enumerate(examples()):
        (tmp_path / f"example_{number}.py").write_text(code)
        if "dask" not in code:
            exec(code, {})  # noqa: S102
    subprocess.run([sys.executable, "-m", "mypy", "--strict", "."], cwd=tmp_path, check=True)


def test_the_wheel_has_a_readme_and_the_licences_of_the_code_in_it():
    assert importlib.metadata.metadata("whydoku").get_payload().startswith("# whydoku")
    notices = (importlib.resources.files("whydoku") / "NOTICES.txt").read_text()
    for words in ["encoding_rs", "WHATWG", "Apache License", "pyo3"]:
        assert words in notices


def test_the_manual_s_dask_recipe_grades_every_puzzle(tmp_path):
    (recipe,) = [code for code in examples() if "dask" in code]
    (tmp_path / "recipe.py").write_text(recipe)
    for number in range(3):
        (tmp_path / f"puzzles-{number}.txt").write_text("\n".join(PUZZLES[number::3]) + "\n")
    subprocess.run([sys.executable, "recipe.py"], cwd=tmp_path, check=True)
    graded = pd.concat(pd.read_json(path, lines=True) for path in tmp_path.glob("graded-*.jsonl"))
    assert sorted(graded["puzzle"]) == sorted(PUZZLES)
    assert set(graded["status"]) == {"solved"}


def test_a_picture_is_taken_as_a_path_or_as_bytes(tmp_path):
    picture = tmp_path / "screenshot.png"
    subprocess.run([os.environ["WHYDOKU"], "render", PUZZLE, "-o", picture], check=True)
    assert whydoku.solve(picture) == whydoku.solve(PUZZLE)
    with pytest.raises(whydoku.InputError, match="the picture is damaged"):
        whydoku.solve(picture.read_bytes()[:200])
