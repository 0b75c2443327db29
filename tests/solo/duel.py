import json

from tests import CASES

DUEL = json.loads((CASES / "duel.json").read_text())
DICE = " ".join(game["dice"] for game in DUEL["games"])
