"""Reading the lab's pages and sending its forms, as a browser would."""

import json
from urllib.parse import urlencode

TICKED = ("checkbox", "radio")
QUICK = {"sessions": 200, "rolls": 30, "seed": 1}
PRESSING = [{"spot": f"place-{n}", "after_win": "press"} for n in (4, 5, 6, 8, 9, 10)]
# A thousand stages, for each of hundreds of stakes.
OVERGROWN = [{"spot": "all", "after_loss": "press"}]


def own(name, rules=({"spot": "field"},), version=1):
    return json.dumps({"version": version, "name": name, "rules": rules})


def link(path, **asked):
    return f"{path}?{urlencode(asked, doseq=True)}"


def follow(visitor, words):
    (found,) = [each for each in visitor.page("main a") if words in each.get_text()]
    return visitor.get(found["href"])


def press(visitor, words, **typed):
    """Send the form of the button that says `words`, as a browser would."""
    buttons = visitor.page("main button")
    (button,) = [each for each in buttons if each.get("aria-label", each.get_text()) == words]
    form, fields = button.find_parent("form") or visitor.page(f"#{button['form']}")[0], {}
    for field in [*form.select("input[name], select"), button]:
        if field.name == "select":
            fields[field["name"]] = [field.select_one("[selected]")["value"]]
        elif field.get("name") and (field.get("type") not in TICKED or field.has_attr("checked")):
            fields.setdefault(field["name"], []).append(field.get("value", ""))
    address = button.get("formaction", form["action"]).partition("#")[0]
    if button.get("formmethod", form.get("method")) == "post":
        return visitor.post(address, fields | typed)
    return visitor.get(link(address, **fields | typed))


def typed_in(page, name):
    return page(f"input#{name}, input[name={name}]")[0]["value"]


def costs(page):
    return {row.span.text: int(row.data["value"]) for row in page(".prices summary")}


def figures(page):
    rows = page("#standings tbody tr")
    return {row.th.contents[0].strip(): [cell.text for cell in row("td")] for row in rows}
