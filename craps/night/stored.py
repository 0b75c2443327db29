"""A room as JSON, for the database. Only the server writes it, so its shape is trusted.

It has the fields of the dataclasses, under their names. A new field needs only a default.
Renaming one, or changing its meaning, needs a new `FORM` and a migration.
"""

from fractions import Fraction
from operator import attrgetter

from cattrs.gen import make_dict_unstructure_fn, override
from cattrs.preconf.json import make_converter

from craps.casino.families import Stage
from craps.dice import Roll, parse_rolls
from craps.formats.validation import Json
from craps.night import stored_version_1
from craps.night.coaching import Coaching
from craps.night.room import Room
from craps.rules import Outcome

FORM = 2

converter = make_converter(forbid_extra_keys=True)
converter.register_unstructure_hook(bytes, bytes.hex)
converter.register_structure_hook(bytes, lambda digits, _: bytes.fromhex(digits))
converter.register_unstructure_hook(Fraction, str)
converter.register_structure_hook(Fraction, lambda ratio, _: Fraction(ratio))
converter.register_unstructure_hook(Roll, str)
converter.register_structure_hook(Roll, lambda word, _: parse_rolls(word)[0])
converter.register_unstructure_hook(Outcome, attrgetter("name"))
converter.register_structure_hook(Outcome, lambda name, _: Outcome[name])
converter.register_structure_hook(
    Stage, lambda stage, _: frozenset(stage) if isinstance(stage, list) else stage
)


@converter.register_structure_hook
def _coaching(stored: Json, _: type) -> Coaching:
    """Older rooms counted the spot that was being warned of as seen, and named it `new_bet`."""
    seen = frozenset(stored["seen"]) - {stored.get("new_bet")}
    return Coaching(stored["plan"], seen, stored.get("on", True))


_dump = make_dict_unstructure_fn(Room, converter, unsaved=override(omit=True))


def dump(room: Room) -> Json:
    return {"form": FORM, **_dump(room)}


def load(stored: Json) -> Room:
    fields = stored if "form" in stored else stored_version_1.migrate(stored)
    return converter.structure({key: fields[key] for key in fields.keys() - {"form"}}, Room)
