"""Why a move that the rules allow may still not be made."""


class Stale(Exception):
    """The move was made on a page that the session has since left behind."""


class AtLimit(Exception):
    """A stated limit has been reached. The message names it."""


class NoSuchTable(Exception):
    pass


class Repeated(Exception):
    """This tap has been counted already."""
