"""Command-line options that are read by the same parsers as the forms."""

from collections.abc import Callable

import click

from craps import throw_list
from craps.errors import Malformed
from craps.money import parse_amount


class Parsed(click.ParamType[object]):
    def __init__(self, name: str, parse: Callable[[str], object]) -> None:
        self.name = name
        self._parse = parse

    def convert(
        self, value: object, param: click.Parameter | None, ctx: click.Context | None
    ) -> object:
        try:
            return self._parse(value) if isinstance(value, str) else value
        except Malformed as refusal:
            self.fail(str(refusal), param, ctx)


DOLLARS = Parsed("dollars", parse_amount)
THROWS = Parsed("throws", throw_list.read)
HOW_TO_LIST = 'List their faces, as in "46 45", or their totals, as in "10 9 h8".'
