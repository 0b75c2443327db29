import doctest
import importlib
import json
import re
import shlex
import subprocess
import sys

import pytest

from tests import CASES, ROOT

KNOWN = json.loads((CASES / "dice.json").read_text("utf-8"))


def blocks(page, language):
    return re.findall(f"```{language}\n(.*?)```", (ROOT / page).read_text("utf-8"), re.S)


@pytest.mark.parametrize("series", KNOWN["series"])
def test_the_ten_line_script_reproduces_the_throws(series):
    (script,) = blocks("docs/fairness.md", "python")
    command = [sys.executable, "-I", "-c", script, KNOWN["seed"], series["phrase"], "250"]
    first, *lines = subprocess.check_output(command, text=True).splitlines()
    throws = ["".join(line.split()[1:]) for line in lines]
    assert len(script.splitlines()) <= 10
    assert first == f"commitment {KNOWN['commitment']}"
    assert " ".join(throws[:10]) == series["first_ten"]
    assert throws[series["first_byte_skipped"]["n"] - 1] == series["first_byte_skipped"]["faces"]


def test_the_python_examples_give_what_they_show():
    examples = "\n".join(blocks("docs/reference.md", "pycon"))
    test = doctest.DocTestParser().get_doctest(examples, {}, "reference", None, 0)
    assert doctest.DocTestRunner().run(test) == (0, examples.count(">>>"))


@pytest.mark.skipif(sys.platform == "win32", reason="needs a POSIX shell")
def test_the_command_examples_give_what_they_show():
    (session,) = blocks("docs/reference.md", "console")
    examples = re.findall(r"^\$ (.*)\n((?:[^$\n].*\n)*)", session, re.M)
    assert len(examples) == session.count("craps ")
    for command, shown in examples:
        command = command.replace("craps ", f"{shlex.quote(sys.executable)} -m craps ")
        said = subprocess.check_output(command, shell=True, cwd=ROOT, text=True)
        assert doctest.OutputChecker().check_output(shown, said, doctest.ELLIPSIS), said


def test_the_public_names_are_those_that_the_reference_lists():
    reference = (ROOT / "docs/reference.md").read_text("utf-8")
    listed = dict(re.findall(r"^\| `(craps[.a-z]*)` \| (`.*`) \|$", reference, re.M))
    packages = [path.parent.relative_to(ROOT) for path in ROOT.glob("craps/**/__init__.py")]
    for name in (".".join(package.parts) for package in packages):
        public = getattr(importlib.import_module(name), "__all__", [])
        assert ", ".join(f"`{each}`" for each in public) == listed.get(name, "")


def test_every_link_in_the_docs_leads_somewhere():
    for page in [ROOT / "README.md", *ROOT.glob("docs/*.md")]:
        for path, anchor in re.findall(r"\]\(([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
            if path.startswith("https://"):
                continue
            target = page.parent / path if path else page
            assert target.exists(), (page, path)
            if anchor:
                headings = re.findall("^#+ (.*)", target.read_text("utf-8"), re.M)
                assert anchor in [each.lower().replace(" ", "-") for each in headings], (
                    page,
                    anchor,
                )


def test_every_file_that_the_architecture_page_names_exists():
    named = re.findall(
        r"`([\w./]+\.(?:py|js|html|txt))`", (ROOT / "docs/architecture.md").read_text("utf-8")
    )
    assert len(named) > 10
    assert [
        name for name in named if not any((ROOT / top / name).exists() for top in (".", "craps"))
    ] == []
