"""From the lobby to a party, for its host, a guest and the television."""

import re

import pytest

from tests.web.party import Guest, only, party


@pytest.fixture
def mum(app):
    return Guest(app.test_client())


@pytest.fixture
def tv(app):
    return Guest(app.test_client())


def start(host, name="Mum", **fields):
    host.get("/party")
    host.table = host.submit("#open", name=name, **fields).path
    return host.page


def challenge(app, **fields):
    starter = Guest(app.test_client())
    starter.get("/challenges")
    return starter.submit("#open", **fields).path


def room(app, host):
    return app.extensions["craps"].tables.get(host.table[-5:]).room


def test_the_menu_and_the_lobby_have_the_five_names(mum):
    page = mum.get("/")
    names = {"Party": "/party", "Casino": "/tables", "Learn": "/learn", "Lab": "/lab"}
    assert {each.text: each["href"] for each in page(".links a")} == {"Duel": "/"} | names
    assert {each.b.text: each["href"] for each in page(".part")} == names
    assert page('main a[href="/invite"]')
    for name, path in [*names.items(), ("Party", "/challenges"), ("Lab", "/lab/dice")]:
        assert mum.get(path).words(".links [aria-current]") == name


def test_learn_starts_with_the_rules_in_a_minute_and_goes_on_to_the_guide(mum):
    (link,) = mum.get("/")(".pitch .quiet a")
    page = mum.get(link["href"])
    assert (page.path, page.words("h1")) == ("/learn", "Craps in a minute")
    assert page.words().index("7 or 11 wins") < page.words().index("Get some chips")
    assert page('#minute a[href="/rules"]')


@pytest.mark.parametrize(("fields", "laps"), [({}, 2), ({"laps": ""}, 2), ({"laps": "3"}, 3)])
def test_a_host_needs_only_a_name(app, mum, fields, laps):
    page = start(mum, **fields)
    assert re.fullmatch(r"/tables/\w{5}", page.path)
    rules = room(app, mum).night.table.rules
    assert (rules.layout, rules.minimum, page.figure("rack")) == ("party", 5_00, 500_00)
    assert room(app, mum).match.laps == laps


def test_the_choices_are_folded_away_and_a_larger_group_is_offered_the_challenge(mum):
    page = mum.get("/party")
    folded = {each["name"] for each in page("#open details:not([open]) input")}
    assert folded == {"laps", "dice", "unlisted"}
    assert page('main a[href="/challenges"]')
    assert page.words("#on-tv").endswith("/tv")


@pytest.mark.parametrize(
    ("name", "laps", "reason"),
    [("", "3", "Type a name"), ("Mum", "4", "turns each must be from 1 to 3")],
)
def test_a_refused_party_says_why_and_keeps_the_answers(mum, name, laps, reason):
    page = start(mum, name, laps=laps, unlisted="y")
    assert (page.status, page("#name")[0]["value"]) == (422, name)
    assert reason in page.alert
    assert page("details[open] #unlisted[checked]")
    assert not re.search(r"\blaps?\b", page.words(), re.I)


def test_a_double_tap_opens_one_party(mum):
    form = mum.get("/party")
    assert len({mum.submit("#open", form, name="Mum").path for _ in range(2)}) == 1
    assert len(mum.get("/party")(".listing a")) == 1


@pytest.mark.parametrize("first", ["/party", "/tables"])
def test_a_hosts_name_is_remembered(mum, first):
    mum.get(first)
    mum.submit("#open", name="Mum")
    assert [mum.get(path)("#name")[0]["value"] for path in ("/party", "/tables")] == ["Mum"] * 2


def test_a_guest_sees_the_party_in_the_lobby_and_the_party_page_has_no_casino_tables(app, mum):
    sam = Guest(app.test_client())
    start(mum)
    assert sam.get("/").words("#going-on") == "Join Mum's party, 1 playing"
    party(app.test_client, "Ann")
    assert sam.get("/party").words("#going-on") == "Join Mum's party, 1 playing"
    later = sam.get(sam.page("#going-on")[0]["data-from"])
    assert [each["href"] for each in later("a")] == [mum.table]


def test_a_hidden_party_or_challenge_is_joined_by_its_code(app, mum):
    sam = Guest(app.test_client())
    for path in (start(mum, unlisted="y").path, challenge(app, unlisted="y")):
        assert sam.get("/party")("#going-on a") == []
        assert sam.get(f"/party?code={path.rpartition('/')[2].lower()}").path == path
    assert sam.get("/party?code=XXXXX").alert == "We can't find that code. Check it with the host."
    assert sam.page("#code")[0]["value"] == "XXXXX"


def test_the_television_waits_then_shows_the_only_party_then_offers_a_choice(app, mum, tv):
    assert tv.get("/tv").words("h1") == "Waiting for a party"
    start(mum)
    assert tv.get("/tv").path == f"{mum.table}/tv"
    board = challenge(app, name="Sky")
    assert [each["href"] for each in tv.get("/tv")("#choices a")] == [f"{mum.table}/tv", board]
    assert len(room(app, mum).people) == 1


def test_the_television_passes_over_an_ended_party_but_shows_its_rematch(app, mum, tv):
    start(mum)
    mum.do("end")
    assert tv.get("/tv").words("h1") == "Waiting for a party"
    assert tv.get(f"/tv?code={mum.table[-5:]}").has("podium")
    rematch = mum.do("rematch").path
    assert tv.get("/tv").path == f"{rematch}/tv"


@pytest.mark.parametrize("action", ["lock", "unlist"])
def test_a_hidden_or_locked_party_needs_its_code_except_in_a_players_browser(app, mum, tv, action):
    start(mum)
    mum.do(action)
    code = mum.table[-5:]
    assert code not in tv.get("/tv").html
    assert mum.get("/tv").path == f"{mum.table}/tv"
    board = challenge(app)
    assert tv.get("/tv").path == board
    assert tv.get(f"/tv?code={code.lower()}").path == f"{mum.table}/tv"
    assert tv.get(f"/tv/{code}").path == f"{mum.table}/tv"


def test_the_television_does_not_keep_a_player_present(app, mum, clock):
    start(mum)
    sam = Guest(app.test_client())
    sam.join(mum.table, "Sam")
    for _ in range(4):
        only([sam], clock, 30)
        mum.get("/tv")
        mum.get(f"/tv/{mum.table[-5:]}")
    assert room(app, mum).away == {0}


@pytest.mark.parametrize("path", ["/tv", "/party"])
def test_after_thirty_wrong_codes_even_a_right_one_waits_a_minute(app, mum, tv, clock, path):
    right = [start(mum).path[-5:], challenge(app)[-6:]]
    assert {tv.get(f"{path}?code={code}").status for code in ["AAAAA", "AAAAAA"] * 15} == {404}
    assert [tv.get(f"{path}?code={code}").status for code in right] == [429, 429]
    assert "too many wrong codes" in tv.page.alert
    clock.wait(60)
    assert [tv.get(f"{path}?code={code}").status for code in right] == [200, 200]
