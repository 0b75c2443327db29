import io
import json
import random

import pytest
from click.testing import CliRunner

from craps import verifier
from craps.casino import HouseRules, Table
from craps.cli import main
from craps.fairness import FairDice
from craps.formats.json_file import DEEPEST
from craps.night import journal as table
from craps.night import moves as table_moves
from craps.night.night import Night
from craps.solo import journal as solo
from craps.solo.moves import Stop, Throw, play
from craps.solo.session import Mode, Session, Settings
from tests import ROOT
from tests.web.party import party
from tests.web.trouble import locked


@pytest.fixture
def downloaded(visitor):
    visitor.start()
    visitor.submit("#lucky", phrase="señor 🎲")
    visitor.roll_on(12)
    visitor.stop()
    return json.loads(visitor.get("/stats.json").body)


@pytest.fixture
def record():
    return json.loads(json.dumps(duel(12, 1_00, "señor 🎲")))


def duel(moves, bet, phrase):
    dice, entries = FairDice(bytes(range(32)), phrase), []
    session = Session(Settings(Mode.DUEL), phrase)
    for move in [*[Throw(bet)] * moves, Stop()]:
        session, events = play(session, move, dice)
        entries.append(solo.entry(move, events))
    return solo.write(session, dice.seed, entries)


def verify(contents):
    data = contents if isinstance(contents, bytes) else json.dumps(contents).encode()
    result = CliRunner().invoke(main, ["verify", "-"], data, color=True)
    assert not result.exception or isinstance(result.exception, SystemExit), data[:2000]
    return result.exit_code, result.output


def upload(visitor, data):
    visitor.get("/verify")
    return visitor.submit("main form", record=(io.BytesIO(data), "record.json"))


def released(kind):
    return json.loads((ROOT / f"tests/formats/1/{kind}-record.json").read_bytes())


def test_a_record_holds_and_shows_its_commitment(downloaded, visitor):
    code, said = verify(downloaded)
    assert code == 0
    assert visitor.get("/play").value("commitment") in said


def test_the_page_gives_the_same_verdicts(record, visitor):
    page = upload(visitor, json.dumps(record).encode())
    assert (page.words(".verdict h2"), page.redirected) == ("✓ The record checks out", True)
    assert page.value("commitment") == record["commitment"]
    assert "nobody changed the throws" in page.words(".verdict")
    assert "got the same throws" in page.words(".verdict")
    record["figures"]["wins"] += 1
    refusal = upload(visitor, json.dumps(record).encode()).alert
    assert "figures.wins" in refusal
    assert "nobody changed" not in refusal
    assert "got the same" not in refusal
    assert "not JSON" in upload(visitor, b"Game,Shooter").alert
    assert "32 MB" in upload(visitor, b" " * 40_000_000).alert
    visitor.get("/verify")
    assert "Choose the file" in visitor.submit("main form").alert


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"])
def test_a_record_saved_again_by_an_editor_reads_the_same(record, encoding):
    text = json.dumps(record, indent="\t", sort_keys=True, ensure_ascii=False)
    assert verify(text.replace("\n", "\r\n").encode(encoding)) == verify(record)


def test_the_first_throw_that_differs_is_named(record):
    for move in (record["moves"][0], record["moves"][3]):
        move["dice"] = "11" if move["dice"] != "11" else "12"
    code, said = verify(record)
    assert (code, "Throw 1 differs" in said) == (1, True)


@pytest.mark.parametrize(
    ("spoil", "named"),
    [
        (lambda r: r["figures"]["you"].update(balance=1), "figures.you.balance"),
        (lambda r: r["figures"]["rolled"].update({"7": 0}), "figures.rolled.7"),
        (lambda r: r["moves"][0].update(bet=2_00), "figures.you.bet"),
        (lambda r: r["moves"][0].update(bet=900_00), "Move 1 breaks the rules"),
        (lambda r: r["moves"].pop(), "run out"),
        (lambda r: r.update(seed="0" * 64), "doesn't match the commitment"),
        (lambda r: r.update(phrase="another"), "Throw"),
    ],
)
def test_a_changed_record_does_not_hold(record, spoil, named):
    spoil(record)
    code, said = verify(record)
    assert (code, named in said) == (1, True)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "empty"),
        (b"%PDF-1.7\xff\xfe", "not JSON"),
        (b'{"a": 1}', "not a record"),
        (b'{"a": 1,, "b": 2}', "line 1, column 9"),
        (b'{"a": 1, "a": 2}', "same key twice"),
        (b"[" * 100_000, "too deep"),
        (b"[" * 50 + b"]" * 50, "too deep"),
        (b"[" + b"[]," * 2_000_000, "too large"),
        (b"[" + b"9" * 9000 + b"]", "too long"),
        (b" " * (verifier.LARGEST_BYTES + 1), "32 MB"),
        (b'{"format": "skys-craps-record", "version": 3}', "newer release"),
        (b'{"format": "skys-craps-record", "version": 4, "kind": "table"}', "newer release"),
    ],
    ids=lambda each: each if isinstance(each, str) else "",
)
def test_an_unreadable_file_is_told_why(data, cause):
    code, said = verify(data)
    assert (code, cause in said) == (2, True)


def test_a_record_cut_anywhere_is_said_to_be_cut(record):
    whole = json.dumps(record).encode()
    assert all("cut short" in verify(whole[:end])[1] for end in range(1, len(whole), 3))


def test_no_change_to_a_partial_record_crashes_the_check(visitor, app):
    visitor.start()
    with locked(app):
        visitor.roll_on(6)
    visitor.roll_on(6)
    visitor.stop()
    assert_survives_fuzzing(visitor.get("/stats.json").body)


def assert_survives_fuzzing(body):
    rng = random.Random(3)
    junk = [None, True, -1, 0, 4, 10**25, 1.5, "", "\ud800", "77", [], [[]], {}]
    codes = set()
    for _ in range(400):
        spoilt = parent = json.loads(body)
        for _ in range(DEEPEST):
            key = rng.choice(list(parent) if isinstance(parent, dict) else range(len(parent)))
            if not isinstance(parent[key], dict | list) or not parent[key] or rng.random() < 0.1:
                break
            parent = parent[key]
        parent[key] = rng.choice(junk)
        codes.add(verify(spoilt)[0])
    assert {1, 2} <= codes <= {0, 1, 2}


def test_the_largest_record_verifies_even_indented_as_utf_16():
    largest = json.dumps(duel(solo.MOST_MOVES, 1, "🎲" * 100), indent=8).encode("utf-16")
    assert verify(largest)[0] == 0


def test_the_largest_table_record_verifies_even_indented_as_utf_16():
    dice = FairDice(bytes(32))
    night = Night(Table(HouseRules(buy_in=1_000_000_00, maximum=1_000_000_00)))
    join, end, chips = table_moves.Join("Ann"), table_moves.End(), table.MOST_MOVES - 1
    # Making a bet $9.99 again changes no figure, so only the check need play them all.
    for each in (join, table_moves.MakeBet(0, "any-craps", 9_99), end):
        night = each.play(night, dice)
    chip = table.entry(table_moves.MakeBet(0, "any-craps", 9_99), [])
    entries = [table.entry(join, []), *[chip] * chips, table.entry(end, [])]
    largest = json.dumps(table.write(night, dice.seed, entries), indent=4).replace("\n", "\r\n")
    assert verify(largest.encode("utf-16"))[0] == 0


def test_a_record_with_an_invented_start_is_not_said_to_hold(visitor, app):
    visitor.start()
    with locked(app):
        visitor.roll_on(4)
        visitor.stop()
    record = json.loads(visitor.get("/stats.json").body)
    assert record["moves"] == []
    code, said = verify(record)
    assert (code, "checks out" in said) == (0, False)
    assert said.startswith("Only part of the record can be checked.")
    assert "its bets, wins and balances couldn't be checked" in said
    page = upload(visitor, json.dumps(record).encode())
    assert (page(".verdict.holds"), "couldn't be" in page.words(".verdict.partial")) == ([], True)


@pytest.mark.parametrize("kind", ["solo", "table"])
@pytest.mark.parametrize("phrase", ["x" * 31_000_000, "x" * 4000], ids=["huge", "long"])
def test_a_records_phrase_is_held_to_the_limit_of_live_play(kind, phrase):
    code, said = verify(released(kind) | {"phrase": phrase})
    assert (code, "“phrase” should be text of up to" in said) == (2, True)


@pytest.mark.parametrize("key", ["text", "spot", "dice", "away"])
@pytest.mark.parametrize(
    "words", ["\x1b[2K\rholds", "\x9b2K", "x" * 101], ids=["esc", "csi", "long"]
)
def test_no_text_in_a_record_passes_its_limit_or_reaches_the_terminal_as_a_code(key, words):
    record = released("table")
    beside = "dice" if key == "away" else key
    next(each for each in record["moves"] if beside in each)[key] = words
    code, said = verify(record)
    assert code in (1, 2)
    assert said.replace("\n", "").isprintable()
    assert key != "text" or "“moves[0].text” should be" in said


def test_a_name_that_grew_when_it_was_normalised_still_verifies(app):
    (ann,) = party(app.test_client, "\u0958" * 24)
    ann.do("end")
    assert verify(ann.get(f"{ann.table}/stats.json").body)[0] == 0


def test_the_page_gives_up_on_a_slow_record_and_points_to_the_command(record, visitor, monkeypatch):
    monkeypatch.setattr("craps.web.verify.MOST_SECONDS", -1)
    assert "craps verify FILE" in upload(visitor, json.dumps(record).encode()).alert
