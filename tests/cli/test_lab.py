import json
import os
import signal
import subprocess
import sys

import pytest
from click.testing import CliRunner

from craps.cli import main
from craps.cli.progress import progress
from craps.systems.presets import PRESETS
from tests import ROOT
from tests.server import read_until


def craps(*words, exit_code=0, **options):
    result = CliRunner().invoke(main, list(map(str, words)), **options)
    assert result.exit_code == exit_code, result.output
    return result.output


def test_simulate_shows_the_rate_beside_the_exact_one():
    found = json.loads(craps("simulate", "1e5", "--seed", 1, "--json"))
    said = craps("simulate", "100,000", "--seed", 1)
    low, high = found["win_rate_interval"]
    assert (found["rounds"], found["interrupted"]) == (100_000, False)
    assert low < found["wins"] / 100_000 < high
    assert f"{found['wins']:,}" in said
    assert f"{low:.2%} to {high:.2%}" in said
    assert "49.29% (244/495)" in said


@pytest.mark.parametrize("words", [("simulate", 5000), ("compare", "field", "--sessions", 50)])
def test_a_run_without_a_seed_shows_the_one_that_repeats_it(words):
    first = craps(*words, "--json")
    assert craps(*words, "--json", "--seed", json.loads(first)["seed"]) == first


def test_compare_writes_money_in_cents_and_sums_the_throws():
    words = ("--sessions", "1,000", "--rolls", "1e2", "--bankroll", "$10,000", "--unit", "2.50")
    (field,) = json.loads(craps("compare", "field", *words, "--json"))["strategies"]
    assert (field["name"], field["rolls"], field["mean_wagered"]) == ("field", 100_000, 250_00)


def test_compare_takes_limits_and_house_rules():
    words = ("--stop-loss", 1, "--goal", 1, "--field-12", "triple", "--maximum", 4, "--seed", 1)
    (field,) = json.loads(craps("compare", "field", *words, "--json"))["strategies"]
    assert (field["rolls"], field["worst_net"], field["best_net"]) == (10_000, -4_00, 12_00)


def test_compare_gives_the_chance_of_each_limit_that_is_set_and_says_what_broke_means():
    words = ("compare", "field", "--sessions", 100, "--seed", 1, "--goal", 10)
    said, (field,) = craps(*words), json.loads(craps(*words, "--json"))["strategies"]
    assert (field["chance_stop_loss"], field["chance_goal"]) == (None, field["chance_ahead"])
    assert "Reached the goal" in said
    assert "stop-loss" not in said
    assert "can't afford its next bets, whatever money it has left" in " ".join(said.split())


def test_every_preset_is_in_the_help_and_can_be_compared():
    helped = craps("compare", "--help")
    assert all(f" {name} " in helped for name in PRESETS)
    said = craps("compare", *PRESETS, "--sessions", 100, "--rolls", 20, "--seed", 1)
    assert said.count("Went broke") == 8
    assert "Three-point Dolly" in said
    assert max(map(len, said.splitlines())) <= 80


def test_a_file_plays_like_the_preset_that_it_spells(tmp_path):
    rules = [{"spot": "pass", "after_win": "reset", "after_loss": "double"}]
    (tmp_path / "doubler.json").write_text(json.dumps({"version": 1, "rules": rules}))
    said = craps("compare", tmp_path / "doubler.json", "martingale", "--sessions", 500, "--json")
    mine, preset = json.loads(said)["strategies"]
    assert mine == preset | {"name": "doubler"}


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["simulate", "-5"], "must be from 1 to 1,000,000,000,000"),
        (["simulate", "1e13"], "must be from 1 to 1,000,000,000,000"),
        (["simulate", "10", "--seed", "x"], "A seed is a whole number"),
        (["compare", "martingail"], "no system or file called “martingail”. Try: pass, "),
        (["compare", ROOT], "Can't read"),
        (["compare", ROOT / "Makefile"], "Makefile: The file is not JSON"),
        (["compare", "pass", "--unit", "0"], "above $0"),
        (["compare", "pass", "--sessions", "1e8"], "from 1 to 10,000,000"),
        (["compare", "pass", "--rolls", "1e6"], "from 1 to 100,000"),
        (["compare", *["pass"] * 31], "from 1 to 30 systems"),
    ],
)
def test_bad_input_is_refused_with_its_cause(words, cause):
    assert cause in craps(*words, exit_code=2)


@pytest.mark.skipif(os.name != "posix", reason="needs a pseudo-terminal")
@pytest.mark.parametrize(
    ("words", "played"),
    [
        (["simulate", "1e10"], "rounds"),
        (["compare", "molly", "--sessions", "1e7", "--rolls", "100"], "sessions"),
    ],
)
def test_a_terminal_shows_progress_and_ctrl_c_gives_the_result_so_far(words, played):
    screen, terminal = os.openpty()
    command = [sys.executable, "-m", "craps", *words, "--json"]
    with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, stderr=terminal) as process:
        os.close(terminal)
        read_until(lambda: os.read(screen, 100), b" 1%", most=2000)
        process.send_signal(signal.SIGINT)
        found = json.loads(process.communicate(timeout=30)[0])
    os.close(screen)
    assert process.returncode == 0
    assert found["interrupted"]
    assert found[played] >= 10**5


def test_a_very_long_run_shows_its_count_and_the_time_left_on_one_line():
    assert "0%  1,000,000,000 done, 83 min left" in progress(10**9, 10**12, seconds=5)
    assert "left" not in progress(10, 10**12, seconds=0.1)
    assert len(progress(10**12 // 2, 10**12, seconds=5000)) < 80


def test_slow_libraries_are_not_imported_until_they_are_needed():
    script = """
import sys
from click.testing import CliRunner
from craps.cli import main
from craps.web import create_app
assert CliRunner().invoke(main, ["play"]).exit_code == 0
client = create_app().test_client()
for path in ("/", "/lab", "/lab/simulate", "/lab/compare", "/lab/strategy"):
    assert client.get(path).status_code == 200
print("numpy" in sys.modules or "bs4" in sys.modules)
client.get("/lab/simulate?games=1&seed=1")
print("numpy" in sys.modules)
"""
    said = subprocess.check_output([sys.executable, "-c", script], cwd=ROOT, text=True)
    assert said.split() == ["False", "True"]


def test_a_seed_gives_what_it_gave_with_the_first_release():
    for then in json.loads((ROOT / "tests/formats/1/seeds.json").read_text("utf-8")):
        now = craps("compare", *then["words"].split(), "--json", input=json.dumps(then["file"]))
        for old, new in zip(then["found"], json.loads(now)["strategies"], strict=True):
            assert old.items() <= new.items(), then["words"]
