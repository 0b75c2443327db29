import json
import re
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
