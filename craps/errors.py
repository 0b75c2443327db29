"""The rules' two ways of saying no. Each carries a sentence that a player can read."""


class IllegalMove(Exception):
    """The move was understood, and the rules forbid it."""


class Malformed(ValueError):
    """What was typed, uploaded or stored can't be understood."""
