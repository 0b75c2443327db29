"""What every form shares: a text field read by our own parsers, and the first refusal."""

from collections.abc import Callable
from typing import Any, Generic, TypeVar

from flask_wtf import FlaskForm
from wtforms import Field
from wtforms.validators import StopValidation
from wtforms.widgets import TextInput

from craps.errors import IllegalMove, Malformed
from craps.money import parse_amount

T = TypeVar("T")

# HTTP status of a page that is shown again with a refusal.
REFUSED = 422
_LONGEST_TAP = 64

INCOMPLETE = "Part of the form was missing, so nothing was played. Try again."


class Typed(Field, Generic[T]):
    """Keeps the text as `data`, to show again, and what it means as `value`."""

    widget = TextInput()
    data: str
    value: T

    def __init__(self, label: str, parse: Callable[[str], T], **options: Any) -> None:
        super().__init__(label, **{"default": "", **options})
        self._parse = parse

    def process_formdata(self, valuelist: list[str]) -> None:
        if valuelist:
            self.data = valuelist[0]

    def pre_validate(self, form: object) -> None:
        if len(set(self.raw_data or ())) > 1:
            raise StopValidation(f"“{self.label.text}” was sent twice, with different answers.")
        try:
            self.value = self._parse(self.data)
        except Malformed as refusal:
            raise StopValidation(str(refusal)) from None

    def _value(self) -> str:
        return self.data


class Form(FlaskForm):
    __init__: Callable[..., None]  # Flask-WTF has no annotations

    class Meta:
        csrf = False  # CSRFProtect has checked the token of every POST before its form is built

    def refusal(self) -> str | None:
        """Validate, and return the first thing that is wrong."""
        if self.validate():
            return None
        return next(str(error) for field in self for error in field.errors)

    def check(self) -> None:
        if refusal := self.refusal():
            raise IllegalMove(refusal)


def or_blank(parse: Callable[[str], T]) -> Callable[[str], T | None]:
    return lambda typed: parse(typed) if typed.strip() else None


amount_or_blank = or_blank(parse_amount)


def counter(typed: str) -> int:
    """A hidden move or throw number."""
    if not (typed.isascii() and typed.isdigit() and len(typed) <= 12):
        raise Malformed(INCOMPLETE)
    return int(typed)


def tap_id(typed: str) -> str:
    """What tells a form that was sent twice from two forms."""
    if not 0 < len(typed) <= _LONGEST_TAP or not typed.isascii() or not typed.isprintable():
        raise Malformed(INCOMPLETE)
    return typed


def choice(*choices: str) -> Callable[[str], str]:
    def parse(typed: str) -> str:
        if typed not in choices:
            raise Malformed(f"Choose one of these: {', '.join(filter(None, choices))}.")
        return typed

    return parse


def named(what: str, parse: Callable[[str], T]) -> Callable[[str], T]:
    """For a form of several fields, where a refusal must say which one it means."""

    def parse_named(typed: str) -> T:
        try:
            return parse(typed)
        except Malformed as refusal:
            raise Malformed(f"{what}: {refusal}") from None

    return parse_named
