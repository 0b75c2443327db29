"""The hardest case for a page: twelve long names, seven-figure sums, and chips everywhere."""

import random

from tests.browser.chromium import HOST
from tests.web.party import party
from tests.web.visitor import COOKIE, OverHttp

FIRST_NAMES = "Nicely Benny Rusty Harry Angie Julie Arvide Sarah Adelaide Nathan Sky Joey"
NAMES = [f"{name} of Broadway and 49th"[:24].strip() for name in FIRST_NAMES.split()]
SPOTS = "fire pass lay-4 buy-5 place-6 big-8 field hard-4 horn come pass-odds dont-come place-9"


def crowded_table(port, throws=12):
    rng, spots = random.Random(12), SPOTS.split()
    guests = party(lambda: OverHttp(port), *NAMES, buy_in="1000000", maximum="1000000")
    for guest in guests:
        guest.do("phrase", guest.page, phrase="luck be a lady tonight " * 4)
    forms = [(guest.client, *guest.look().form("#bet")) for guest in guests]
    for throw in range(1, throws + 2):
        for client, address, fields in forms:
            fields["throw"] = throw
            for tap, spot in enumerate(rng.sample(spots, 2) if throw > 1 else spots[:2]):
                bet = {"spot": spot, "amount": rng.randrange(9, 40_000), "tap": f"{throw}-{tap}"}
                client.post(address, fields | bet)
            client.post(address, fields | {"action": "ready"})
        if throw <= throws:
            roll = {"action": "roll", "tap": throw}
            next(c for c, to, fields in forms if c.post(to, fields | roll).status_code == 303)
    return guests


def as_visitor(page, visitor, path):
    """Open a page with the visitor's cookie."""
    page.context.add_cookies(
        [{"name": COOKIE, "value": visitor.cookie, "domain": HOST, "path": "/"}]
    )
    page.goto(path)
    return page
