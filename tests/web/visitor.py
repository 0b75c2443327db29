"""Someone with a browser that has no script: they read pages and send the forms on them."""

import http.client
import re
from dataclasses import dataclass
from functools import cached_property
from http.cookies import SimpleCookie
from types import SimpleNamespace
from urllib.parse import urlencode

from bs4 import BeautifulSoup

COOKIE = "skys_craps"

# The id, class or attribute that a selector begins with, if it looks only downwards from there.
_LEADING_NAME = re.compile(r"""\w*(?:[#.]|\[(?:[\w-]+="?)?)([\w-]+)[^,+~:]*""")


def _elements_naming(name, html):
    """The source of each outermost element that has `name` somewhere in its opening tag."""
    end = 0
    while (found := html.find(name, end)) >= 0:
        start, end = html.rfind("<", 0, found), found + len(name)
        if opening := re.fullmatch(r"<(\w+)[^>]*", html[start:found]):
            depth, end = 0, len(html)
            for tag in re.compile(rf"<(/?){opening[1]}[\s>]").finditer(html, start):
                depth += -1 if tag[1] else 1
                if not depth:
                    end = tag.end()
                    break
            yield html[start:end]


@dataclass
class Page:
    status: int
    path: str
    body: bytes
    headers: object
    redirected: bool

    @cached_property
    def html(self):
        return self.body.decode() if "html" in self.headers.get("Content-Type", "") else ""

    @cached_property
    def soup(self):
        return BeautifulSoup(self.html, "html.parser")

    def __call__(self, selector):
        leading = _LEADING_NAME.fullmatch(selector)
        return [] if leading and leading[1] not in self.html else self.soup.select(selector)

    def cuttings(self, selector):
        """The same elements without their parents, which spares parsing the rest of the page."""
        if not (leading := _LEADING_NAME.fullmatch(selector)):
            return self(selector)
        parts = "".join(_elements_naming(leading[1], self.html))
        return BeautifulSoup(parts, "html.parser").select(selector)

    def has(self, element_id):
        """For long loops, as it parses nothing."""
        return f' id="{element_id}"'.encode() in self.body

    def words(self, selector="main"):
        return " ".join(" ".join(each.get_text() for each in self.cuttings(selector)).split())

    @property
    def alert(self):
        return self.words("[role=alert]")

    def value(self, name):
        return self.cuttings(f"data#{name}")[0]["value"]

    def figure(self, name):
        return int(self.value(name))

    @property
    def throws(self):
        return {int(each["data-roll"]): each["data-dice"] for each in self.cuttings("[data-roll]")}

    def form(self, selector):
        """(address, hidden fields) of the form that is, or holds, `selector`."""
        found = self._form_alone(selector) or self(selector)[0]
        form = found if found.name == "form" else found.find_parent("form")
        hidden = {each["name"]: each["value"] for each in form.select("input[type=hidden]")}
        return form["action"], hidden

    def _form_alone(self, selector):
        """Most pages are wanted only for a form's hidden fields, and are slow to parse whole."""
        ids = "|".join(re.findall(r"(?:^|, )#([\w-]+)(?=,|$)", selector))
        alone = re.search(rf'(<form id="(?:{ids})".*?>).*?</form>', self.body.decode(), re.DOTALL)
        if not alone:
            return None
        hidden = re.findall('<input type="hidden"[^>]*>', alone[0])
        return BeautifulSoup("".join([alone[1], *hidden]), "html.parser").form


class Visitor:
    def __init__(self, client):
        self.client = client
        self.page = None

    def get(self, path):
        return self._land(self.client.get(path), path)

    def post(self, path, data):
        response = self.client.post(path, data=data)
        if hasattr(response, "request"):
            response.request.input_stream.close()  # a temporary file, for a large upload
        return self._land(response, path)

    def submit(self, selector, page=None, **fields):
        """Send a form of the last page, or of an older `page` that is still open in a tab."""
        address, hidden = (page or self.page).form(selector)
        return self.post(address, {**hidden, **fields})

    def start(self, mode="duel", **fields):
        self.get("/")
        return self.submit(f"input[name=mode][value={mode}]", **fields)

    def roll(self, bet=None, page=None):
        return self.submit("#move", page, action="roll", **({} if bet is None else {"bet": bet}))

    def roll_on(self, moves, bet="1"):
        for _ in range(moves):
            opening = b'placeholder="Your bet"' in self.page.body
            self.roll(bet if opening else None)
        return self.page

    def stop(self):
        self.get("/play")
        return self.submit("#move", action="stop")

    @property
    def cookie(self):
        return self.client.get_cookie(COOKIE).value

    @cookie.setter
    def cookie(self, value):
        self.client.set_cookie(COOKIE, value)

    def twin(self, app=None):
        """Another browser that holds a copy of this one's cookie."""
        twin = Visitor((app or self.client.application).test_client())
        twin.cookie, twin.page = self.cookie, self.page
        return twin

    def _land(self, response, path, redirected=False):
        body = response.data
        response.close()
        if response.status_code in (302, 303):
            path = response.headers["Location"].partition("#")[0]
            return self._land(self.client.get(path), path, redirected=True)
        self.page = Page(response.status_code, path, body, response.headers, redirected)
        return self.page


class OverHttp:
    """Stands in for Flask's test client, to reach a real server on loopback."""

    def __init__(self, port):
        self.port, self.cookies = port, SimpleCookie()

    def get(self, path):
        return self.post(path, None)

    def post(self, path, data):
        headers = {
            "Cookie": "; ".join(f"{name}={each.value}" for name, each in self.cookies.items()),
            "Content-Type": "application/x-www-form-urlencoded",
        }
        connection = http.client.HTTPConnection("127.0.0.1", self.port, timeout=40)
        try:
            body = None if data is None else urlencode(data)
            connection.request("GET" if data is None else "POST", path, body, headers)
            answer = connection.getresponse()
            self.cookies.load(answer.headers.get("Set-Cookie", ""))
            return SimpleNamespace(
                status_code=answer.status,
                data=answer.read(),
                headers=answer.headers,
                location=answer.headers["Location"],
                close=answer.close,
            )
        finally:
            connection.close()

    def get_cookie(self, name):
        return self.cookies[name]

    def set_cookie(self, name, value):
        self.cookies[name] = value
