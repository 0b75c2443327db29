"""`craps play`: a solo session in the terminal."""

import secrets
import sys
from contextlib import suppress

import click

from craps.cli.options import DOLLARS, Parsed
from craps.cli.statistics import statistics
from craps.dice import Dice, Roll, parse_rolls, scripted
from craps.errors import IllegalMove, Malformed
from craps.fairness import FairDice, commitment, parse_phrase
from craps.money import parse_amount, terminal_dollars
from craps.solo import events, moves, wording
from craps.solo.session import STAKE, Mode, Session, Settings


@click.command()
@click.option(
    "--mode",
    type=click.Choice([mode.value for mode in Mode], case_sensitive=False),
    default=Mode.DUEL.value,
    show_default=True,
)
@click.option(
    "--dice",
    "script",
    type=Parsed("throws", parse_rolls),
    default="",
    help='Fix the first throws, two faces a word: "46 45 26".',
)
@click.option("--stake", type=DOLLARS, default=STAKE, help="Your money in house mode [500].")
@click.option("--debt", is_flag=True, help="In house mode, play on below $0.")
@click.option("--lucky", is_flag=True, help="Be asked for a lucky phrase, which changes the dice.")
def play(mode: str, script: tuple[Roll, ...], stake: int, debt: bool, lucky: bool) -> None:
    """Play a solo game in the terminal."""
    try:
        settings = Settings(Mode(mode), stake, debt)
    except IllegalMove as refusal:
        raise click.UsageError(str(refusal)) from None
    seed = secrets.token_bytes(32)
    terminal = Terminal(Session(settings), script, seed)
    terminal.tell([events.Welcomed()])
    if script:
        click.echo("The dice are scripted: the first throws were fixed with --dice.")
    else:
        click.echo(f"Commitment: {commitment(seed)}")
    terminal.play_to_the_end(ask_for_phrase=lucky)
    click.echo("\n".join(statistics(terminal.session, terminal.dice)))
    if not script:
        click.echo(f"\nSeed: {seed.hex()}")
    if terminal.session.phrase:
        click.echo(f"Lucky phrase: {terminal.session.phrase}")


class Terminal:
    def __init__(self, session: Session, script: tuple[Roll, ...], seed: bytes) -> None:
        self.session = session
        self._script, self._seed = script, seed

    @property
    def dice(self) -> Dice:
        return scripted(self._script, FairDice(self._seed, self.session.phrase))

    def play_to_the_end(self, *, ask_for_phrase: bool) -> None:
        with suppress(EOFError, KeyboardInterrupt):
            if ask_for_phrase:
                self._make(moves.SetPhrase(_ask_for_phrase()))
            while not self.session.ended:
                self._play_game()
                if not self.session.ended and self.session.between_rounds and not _play_again():
                    break
        if not self.session.ended:
            self._make(moves.Stop())

    def tell(self, news: list[events.Event]) -> None:
        for event in news:
            faces = ""
            if isinstance(event, events.Thrown):
                faces = f"|{event.roll.first}| |{event.roll.second}|  "
            click.echo(faces + wording.line(event, self.session.mode, terminal_dollars))

    def _play_game(self) -> None:
        click.echo()
        self.tell(events.opening(self.session.shooter, self.session.offer))
        decided = self.session.ledger.games
        while self.session.ledger.games == decided:
            try:
                self._make(moves.Throw(self._ask_to_throw()))
            except (IllegalMove, Malformed) as refusal:
                click.echo(refusal)

    def _ask_to_throw(self) -> int | None:
        session = self.session
        if not session.asks_for_bet:
            _ask("Press enter to roll again" if session.under_way else "Press enter to roll")
            return None
        click.echo(f"  {wording.side(session)} {wording.chance(session)}.")
        if session.under_way:
            click.echo(
                f"  A bet adds to your {terminal_dollars(session.wager)}. A blank just rolls."
            )
        typed = _ask(wording.ASK_BET)
        return parse_amount(typed) if typed else None

    def _make(self, move: moves.SoloMove) -> None:
        self.session, news = moves.play(self.session, move, self.dice, terminal_dollars)
        self.tell(news)


def _ask_for_phrase() -> str:
    while True:
        try:
            return parse_phrase(_ask("Your lucky phrase:"))
        except Malformed as refusal:
            click.echo(refusal)


def _play_again() -> bool:
    answer = _ask(f"\n{wording.PLAY_AGAIN} (y or n):").lower()
    while answer not in ("y", "n"):
        answer = _ask("Please enter y or n:").lower()
    return answer == "y"


def _ask(prompt: str) -> str:
    echoed = False
    try:
        typed = input(f"{prompt} ")
        echoed = sys.stdin.isatty()
        return typed.lstrip("\ufeff").strip()
    finally:
        # Piped input, Ctrl-C and Ctrl-D all leave the cursor on the prompt's line.
        if not echoed:
            click.echo()
