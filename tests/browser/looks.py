"""Checks on how a page looks and prints."""

import io


def sheets_of_paper(page, size):
    from pypdf import PdfReader

    return PdfReader(io.BytesIO(page.pdf(format=size))).pages


def at_each(page, sizes):
    """Resizing one page is much quicker than opening another."""
    for width, height in sizes:
        page.set_viewport_size({"width": width, "height": height})
        page.evaluate("new Promise(requestAnimationFrame)")
        yield width, height


def accessibility_faults(page):
    from axe_playwright_python.sync_playwright import Axe

    if page.evaluate("!window.axe"):
        page.evaluate(Axe().axe_script)
    # Axe.run would load axe for every check, and send back every element that passed.
    found = page.evaluate(
        "async () => (await axe.run({resultTypes: ['violations'], selectors: false})).violations"
    )
    return [(fault["id"], [node["html"] for node in fault["nodes"]][:3]) for fault in found]


def is_on_screen(page, selector):
    return page.locator(selector).first.evaluate(
        """element => {
            const box = element.getBoundingClientRect();
            return box.width > 0 && box.top >= 0 && box.left >= 0
                && box.bottom <= innerHeight && box.right <= innerWidth;
        }"""
    )


def scrolls_sideways(page):
    # A shield keeps its width as the window shrinks.
    return page.evaluate(
        """async () => {
            while (document.querySelector(".shield")) await new Promise(go => setTimeout(go, 50));
            return document.documentElement.scrollWidth > innerWidth;
        }"""
    )


def small_targets(page):
    return page.evaluate(
        """() => [...document.querySelectorAll(
                "button, summary, select, .button, input[type=text], label:has(input)")]
            .filter(element => element.checkVisibility())
            .map(element => [element.outerHTML.slice(0, 90), element.getBoundingClientRect()])
            .filter(([, box]) => Math.min(box.width, box.height) < 43.5)
            .map(([html, box]) => `${box.width}x${box.height} ${html}`)"""
    )


def tab_to(page, words):
    """Press Tab until the focus is on something that says `words`."""
    focused = """() => {
        const element = document.activeElement;
        return element === document.body ? "" : (element.ariaLabel ?? element.textContent).trim();
    }"""
    for _ in range(150):
        page.keyboard.press("Tab")
        if page.evaluate(focused).startswith(words):
            return
    raise AssertionError(f"“{words}” can't be reached by keyboard")


def weight(page):
    """The bytes of a first load: the page and all its assets, whether or not they were cached."""
    return page.evaluate(
        """() => {
            const loads = ["navigation", "resource"].flatMap(t => performance.getEntriesByType(t));
            const sizes = loads.filter(each => each.initiatorType !== "fetch")
                .map(each => [each.name, each.encodedBodySize]);
            return [...new Map(sizes).values()].reduce((sum, size) => sum + size);
        }"""
    )


def out_of_view(page, *selectors):
    """Which of these are missing, off the screen, cut off or covered, at the middle or an edge."""
    return page.evaluate(
        """selectors => {
            const shows = element => {
                const {left, right, top, bottom, width, height} = element.getBoundingClientRect();
                const [x, y] = [left + width / 2, top + height / 2];
                const bend = Math.max(3, width / 20); // clear of a rounded corner
                return [[x, y], [x, top + 3], [x, bottom - 3], [left + bend, y], [right - bend, y]]
                    .every(point => element.contains(document.elementFromPoint(...point)));
            };
            return selectors.filter(selector => {
                const found = [...document.querySelectorAll(selector)];
                return !found.length || !found.every(shows);
            });
        }""",
        selectors,
    )


def first_line_shows(page, selector):
    return page.locator(selector).evaluate(
        """element => {
            const words = new Range();
            words.selectNodeContents(element);
            const {left, top, bottom} = words.getClientRects()[0];
            return [top + 2, bottom - 2]
                .every(y => element.contains(document.elementFromPoint(left + 2, y)));
        }"""
    )


def sums_that_could_break(page):
    """Text in which a browser may end a line between a sign and its $."""
    return page.evaluate(
        """() => [...document.querySelectorAll("main :not(svg *)")]
            .filter(element => !["nowrap", "pre"].includes(getComputedStyle(element).whiteSpace))
            .flatMap(element => [...element.childNodes].map(node => node.nodeValue))
            .filter(words => /[−+]\\$/.test(words))"""
    )


def broken_words(page, selector):
    """Those of these one-word elements that take two lines, or spill out of their parent."""
    return page.locator(selector).evaluate_all(
        """all => all.filter(element => {
            if (element.children.length || /\\s/.test(element.textContent.trim())) return false;
            const words = new Range();
            words.selectNodeContents(element);
            const [line, second] = words.getClientRects();
            return second || line?.width > element.parentElement.getBoundingClientRect().width + 1;
        }).map(element => `“${element.textContent}” is broken`)"""
    )


def strays_on_enter(page):
    """Inputs that give their form nothing, though Enter in them would press its first button."""
    return page.evaluate(
        """() => [...document.querySelectorAll("input:not([name])")]
            .filter(input => input.form).map(input => `Enter sends ${input.outerHTML}`)"""
    )
