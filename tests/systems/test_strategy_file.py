import json
import random
import re

import pytest

from craps.errors import Malformed
from craps.systems import presets, strategy_file
from craps.systems.strategy import Rule, Strategy, Then, Timing
from tests import ROOT


def read(*rules, **top):
    return strategy_file.read(json.dumps({"version": 1, "rules": rules, **top}).encode())


@pytest.mark.parametrize("brief", [True, False])
def test_every_preset_can_be_written_and_read_back(brief):
    for preset in presets.PRESETS.values():
        written = json.dumps(strategy_file.dump(preset, brief=brief)).encode()
        assert strategy_file.read(written) == preset


def test_the_manuals_example_is_a_strategy_and_its_presets_are_the_real_ones():
    manual = (ROOT / "docs/lab-reference.md").read_text("utf-8")
    (example,) = re.findall(
        "```json\n(.*?)```", (ROOT / "docs/lab-reference.md").read_text("utf-8"), re.S
    )
    assert len(strategy_file.read(example.encode()).rules) == 2
    for name, preset in presets.PRESETS.items():
        assert f"| `{name}` | {preset.description} |" in manual


def test_words_may_be_written_as_people_write_them():
    rule = {"spot": " Don’t Come", "units": "2", "when": "Point on", "at_most": 2.0, "odds": "3x"}
    assert read(rule | {"after_win": "take down", "after_loss": None}, name=" Mine ") == Strategy(
        "Mine", (Rule("dont-come", 2, Timing.POINT_ON, 2, 3, Then.TAKE_DOWN),)
    )
    assert presets.find("Don't Pass") is presets.PRESETS["dont-pass"]
    assert presets.find("IRON_CROSS") is presets.PRESETS["iron-cross"]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_file_may_be_saved_as_windows_saves_it(encoding):
    text = '{"version": 1,\r\n"name": "Café", "rules": [{"spot": "pass"}]}\r\n'
    assert strategy_file.read(text.encode(encoding)) == Strategy("Café", (Rule("pass"),))


@pytest.mark.parametrize(
    ("rule", "cause"),
    [
        ({"spot": "plase-6"}, "Bet 2: “plase-6” is not a spot .* Did you mean “place-6”"),
        ({"spot": "pass-odds"}, "Odds can't be bet alone"),
        ({"spot": "field", "unit": 2}, "“unit” means nothing here. Did you mean “units”"),
        ({"units": 2}, "needs a “spot”"),
        ({"spot": "field", "units": 0}, "units must be from 1 to 1,000"),
        ({"spot": "field", "units": 1.5}, "not a whole number of units"),
        ({"spot": "field", "units": True}, "“units” should be a whole number"),
        ({"spot": "field", "odds": 2}, "“Field” takes no odds"),
        ({"spot": "field", "at_most": 2}, "one bet at a time"),
        ({"spot": "come", "odds": 101}, "“odds” should be"),
        ({"spot": "come", "when": "come-out"}, "would never bet"),
        ({"spot": "field", "after_win": "triple"}, "same, press, double, reset, take-down"),
        ({"spot": "pass"}, "Bets 1 and 2 are both on “Pass line”"),
    ],
)
def test_a_bad_rule_is_refused_with_its_number_and_cause(rule, cause):
    with pytest.raises(Malformed, match=cause):
        read({"spot": "pass"}, rule)


@pytest.mark.parametrize(
    ("top", "cause"),
    [
        ({"version": 4}, "later version"),
        ({"rules": []}, "1 to 12"),
        ({"rules": [{"spot": "pass"}] * 13}, "1 to 12"),
        ({"rules": [{"spot": "come"}, {"spot": "come-6"}]}, "are both on “Come 6”"),
        ({"name": "x" * 41}, "up to 40 characters"),
        ({"name": "\x1b[2J"}, "control characters"),
        ({"name": "x" * 70_000}, "64 KB"),
    ],
)
def test_a_bad_file_is_refused_with_its_cause(top, cause):
    with pytest.raises(Malformed, match=cause):
        read({"spot": "pass"}, **top)


def test_a_damaged_file_is_read_or_refused_and_never_crashes():
    rng, outcomes = random.Random(7), set()
    junk = [None, True, -1, 1e308, float("nan"), 10**50, "", "\ud800", "max", [], [[]], {"a": 1}]
    for _ in range(3000):
        written = strategy_file.dump(rng.choice(list(presets.PRESETS.values())))
        target = rng.choice([written, *written["rules"]])
        target[rng.choice([*target, "\ud800"])] = rng.choice(junk)
        data = bytearray(json.dumps(written).encode())
        if rng.random() < 0.3:
            data[rng.randrange(len(data))] = rng.randrange(256)
        try:
            outcomes.add(type(strategy_file.read(bytes(data))))
        except Malformed as refusal:
            outcomes.add(type(str(refusal).encode()))
    assert outcomes == {Strategy, bytes}


@pytest.mark.parametrize(
    ("encoding", "names"),
    [
        *(
            (each, ["Ωmega", "Мolly", "ÅÄÖ", "🎲 6と8"])
            for each in ("utf-8", "utf-8-sig", "utf-32")
        ),
        *((each, ["Ωmega", "×— ç€ü€ç é"]) for each in ("utf-16", "utf-16-le", "utf-16-be")),
        ("cp1252", ["Señor", "ÅÄÖ", "Müller’s €5"]),
    ],
)
def test_a_name_survives_however_the_file_was_saved(encoding, names):
    for name in names:
        written = json.dumps(
            {"name": name, "version": 1, "rules": [{"spot": "pass"}]}, ensure_ascii=False
        )
        assert strategy_file.read(written.encode(encoding)).name == name


@pytest.mark.parametrize("indent", [None, 2, 4, "\t"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_a_windows_1252_file_is_read_whatever_its_layout(indent, line_end):
    for name in ("Zoë’s press", "“Café” – 5€", "Œuf à gogo…", "½ press", "Þór"):
        for rules in ([{"spot": "pass"}], [{"spot": "place-6", "after_win": "press"}]):
            for written in ({"name": name, "version": 1}, {"version": 1, "name": name}):
                text = json.dumps(written | {"rules": rules}, indent=indent, ensure_ascii=False)
                saved = text.replace("\n", line_end).encode("cp1252")
                assert strategy_file.read(saved).name == name


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_an_empty_file_is_called_empty_and_nothing_else_is_said(encoding, caplog):
    with pytest.raises(Malformed, match="The file is empty"):
        strategy_file.read("".encode(encoding))
    assert caplog.messages == []
