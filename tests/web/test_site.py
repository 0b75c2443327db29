import re

import pytest

from craps.web import network
from tests.web.visitor import Visitor


def test_a_damaged_or_foreign_cookie_leads_to_the_lobby_with_a_sentence(visitor, make_app):
    elsewhere = Visitor(make_app("other").test_client())
    elsewhere.start()
    visitor.start()
    for cookie in (visitor.cookie[:-9], "nonsense", elsewhere.cookie):
        for path in ("/", "/play", "/stats", "/stats.csv"):
            visitor.cookie = cookie
            assert "damaged or from another server" in visitor.get(path).alert
        assert visitor.start().figure("balance") == 500_00


def test_a_move_sent_with_a_damaged_cookie_leads_to_the_lobby(visitor):
    visitor.start()
    visitor.cookie = "nonsense"
    assert "damaged" in visitor.roll("5").alert


@pytest.mark.parametrize("contents", [[], {"version": 3}, {"version": 1, "game": {"id": 5}}])
def test_a_well_signed_cookie_of_another_shape_is_no_crash(visitor, app, contents):
    visitor.cookie = app.session_interface.get_signing_serializer(app).dumps(contents)
    assert "couldn't be read" in visitor.get("/play").alert


def test_no_route_takes_a_post_without_this_browsers_token(visitor, app):
    someone_elses = Visitor(app.test_client()).start().form("#move")[1]["csrf_token"]
    fields = visitor.start().form("#move")[1] | {"action": "roll", "bet": "5"}
    paths = [re.sub("<.*?>", "x", r.rule) for r in app.url_map.iter_rules() if "POST" in r.methods]
    for token in ("", someone_elses):
        assert {visitor.post(path, fields | {"csrf_token": token}).status for path in paths} == {
            400
        }
    assert visitor.get("/play").throws == {}


def test_errors_are_pages_in_the_sites_look(visitor, app):
    app.testing = False
    app.add_url_rule("/fault", view_func=lambda: 1 / 0)
    pages = [
        visitor.get("/nowhere"),
        visitor.get("/play/phrase"),
        visitor.post("/play", {"bet": "9" * 100_000}),
        visitor.get("/fault"),
    ]
    assert [page.status for page in pages] == [404, 405, 413, 500]
    assert all(page.alert and page(".masthead") for page in pages)


def test_pages_load_nothing_from_another_host_and_assets_are_kept(visitor):
    page = visitor.start()
    assert page.headers["Content-Security-Policy"].startswith("default-src 'self';")
    for each in page("link, script, img"):
        asset = visitor.get(each.get("href") or each["src"])
        assert re.match("/static/[0-9a-f]{8}/", asset.path)
        assert "max-age=31536000" in asset.headers["Cache-Control"]


def test_the_invitation_offers_every_address_of_the_host(make_app, monkeypatch):
    monkeypatch.setattr(network, "lan_addresses", lambda: ["192.168.1.20", "10.0.0.7"])
    app = make_app(LISTENING=network.Listening("0.0.0.0", 8711))
    page = Visitor(app.test_client()).get("/invite")
    links = [field["value"] for field in page("input[readonly]")]
    assert links == ["http://192.168.1.20:8711/", "http://10.0.0.7:8711/"]
    assert len(page(".qr svg")) == 2
    assert "Firewall" in page.words()


def test_the_rules_give_the_two_facts_worth_knowing(visitor):
    words = visitor.get("/rules").words()
    assert all(fact in words for fact in ("33.3%", "20%", "9.1%", "50.7%", "1.414%"))


def test_a_browser_may_keep_forms_and_refusals_for_back_but_no_page_of_play(visitor):
    kept = [visitor.start("house", stake="abc"), *map(visitor.get, ("/lab/strategy", "/learn"))]
    assert {page.headers["Cache-Control"] for page in kept} == {"private, no-cache"}
    fetched_again = [visitor.start(), *map(visitor.get, ("/", "/stats", "/tables", "/challenges"))]
    assert {page.headers["Cache-Control"] for page in fetched_again} == {"no-store"}
