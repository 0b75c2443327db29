"""A form shows every refusal at once, each by its field, with the focus on the first."""

import pytest

from tests.cli.test_lab import craps
from tests.web.lab.pupil import OVERGROWN, link, own, press


def refused(page):
    """The sentence by each refused field, from the top of the page down."""
    assert page.status == 422
    fields, said = page("[aria-invalid]"), {}
    for field in fields:
        (alert,) = page(f"#{field['aria-describedby']}[role=alert]")
        assert field in alert.parent.descendants
        assert alert.parent.name == "fieldset" or {"field", "slip"} & set(alert.parent["class"])
        assert not field.find_parent("details", open=False)
        said[field["name"]] = alert.text
    assert page("[autofocus]") == fields[:1]
    assert len(page("[role=alert]")) == len(fields)
    return said


def test_the_comparison_refuses_all_that_is_wrong_at_once(visitor):
    visitor.get("/lab/compare")
    wrong = {"unit": "0", "sessions": "2e6", "goal": "x", "odds": "9x", "seed": "x"}
    said = refused(press(visitor, "Compare them", strategy=[], **wrong))
    assert list(said) == ["strategy", *wrong]
    assert said["strategy"] == "Tick at least one system."
    assert "1,000,000 sessions" in said["sessions"]


def test_every_strategy_that_cannot_be_read_is_named(visitor):
    said = refused(visitor.get("/lab/compare?strategy=moly&strategy=doly&strategy=pass"))
    assert "“moly”" in said["strategy"]
    assert "“doly”" in said["strategy"]


@pytest.mark.parametrize(
    ("address", "fields"),
    [
        ("/lab/simulate?games=lots&seed=x", ["games", "seed"]),
        ("/lab/simulate?games=1e9&seed=x", ["games", "seed"]),
        ("/lab/simulate?games=1e9", ["games"]),
        ("/lab?odds=9x&field_12=x", ["odds", "field_12"]),
        ("/lab/compare?strategy=pass&odds=9x&bankroll=x", ["bankroll", "odds"]),
        ("/lab/compare?strategy=pass&goal=&goal=5", ["goal"]),
        (
            link("/lab/compare", strategy=list(map(own, "abcdefg")), rolls=1e5),
            ["strategy", "rolls"],
        ),
        (
            link(
                "/lab/compare",
                strategy=own("Press", OVERGROWN),
                rolls=30_000,
                sessions=99,
                bankroll=10**6,
            ),
            ["rolls"],
        ),
    ],
    ids=range(8),
)
def test_a_refusal_stands_by_the_field_that_would_mend_it(visitor, little_time, address, fields):
    assert list(refused(visitor.get(address))) == fields


def test_the_builder_refuses_all_that_is_wrong_at_once(visitor):
    visitor.get("/lab/strategy?edit=inside")
    wrong = {"dollars-1": "0", "when-1": "point-on", "spot-3": "place-6", "dollars-3": "lots"}
    wrong |= {"later-4": "less", "times-4": "two", "name": "x" * 41}
    said = refused(
        press(visitor, "Put it to the test", **wrong | {"spot-1": "pass", "plan-4": "change"})
    )
    assert list(said) == list(wrong)
    assert "would never bet" in said["when-1"]
    assert "Bets 2 and 3 are both on “Place 6”" in said["spot-3"]


def test_what_is_typed_does_not_decide_which_field_is_blamed(visitor):
    typed = {"spot-1": "lots of dollars", "dollars-1": "5"}
    assert list(refused(visitor.get(link("/lab/strategy", do="save", **typed)))) == ["spot-1"]


def test_a_strategy_in_a_link_is_quoted_as_it_was_written(visitor):
    page = visitor.get(link("/lab/compare", strategy=own("Mine", [{"spot": "The file"}])))
    assert "“The file” is not a spot" in page.alert


def test_a_file_is_refused_with_a_line_for_each_fault():
    rules = [{"spot": "field", "units": 0, "odds": 2}, {"spot": "plase-6"}]
    *_, units, odds, spot = craps("compare", "-", input=own("A", rules), exit_code=2).splitlines()
    assert "Bet 1: The number of units" in units
    assert odds.startswith("Bet 1: “Field” takes no odds")
    assert spot.startswith("Bet 2: “plase-6” is not a spot")
