"""`craps play`: a solo session in the terminal."""

import secrets
import sys
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import astuple

import click

from craps.cli.options import DOLLARS, HOW_TO_LIST, THROWS
from craps.dice import Dice, Roll, scripted
from craps.errors import IllegalMove, Malformed
from craps.fairness import FairDice, commitment, parse_phrase
from craps.money import parse_amount, terminal_dollars
from craps.names import parse_name
from craps.solo import events, moves, wording
from craps.solo.figures import ACCOUNT_HEADINGS, POT_HEADINGS, Figures
from craps.solo.session import STAKE, Mode, Session, Settings
from craps.throw_list import ThrowList


@click.command()
@click.option(
    "--mode",
    type=click.Choice([mode.value for mode in Mode], case_sensitive=False),
    default=Mode.DUEL.value,
    show_default=True,
)
@click.option(
    "--dice",
    "listed",
    type=THROWS,
    default="",
    help=f"Choose the first throws. {HOW_TO_LIST}",
)
@click.option("--stake", type=DOLLARS, default=STAKE, help="Your money in house mode [500].")
@click.option("--debt", is_flag=True, help="In house mode, keep playing when you have no money.")
@click.option("--lucky", is_flag=True, help="Type a lucky phrase first, to change the dice.")
def play(mode: str, listed: ThrowList, stake: int, debt: bool, lucky: bool) -> None:
    """Play in the terminal, alone or with a friend."""
    try:
        settings = Settings(Mode(mode), stake, debt)
    except IllegalMove as refusal:
        raise click.UsageError(str(refusal)) from None
    seed, script = secrets.token_bytes(32), listed.rolls
    terminal = Terminal(Session(settings), script, seed)
    if settings.mode is Mode.TWO:
        terminal.session = _ask_for_names(settings)
    terminal.tell([events.Welcomed()])
    if script:
        click.echo("The first throws are scripted, because you chose them with --dice.")
        click.echo(listed.how_read)
    else:
        click.echo(f"This code lets you check the dice afterwards.\nCommitment: {commitment(seed)}")
    terminal.play_to_the_end(ask_for_phrase=lucky)
    click.echo("\n".join(_statistics(terminal.session, terminal.dice)))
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
            for player, name in enumerate(self.session.names or [""] if ask_for_phrase else []):
                self._make(moves.SetPhrase(_ask_for_phrase(name), player))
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
            click.echo(faces + wording.line(event, self.session, terminal_dollars))

    def _play_game(self) -> None:
        click.echo()
        self.tell(events.opening(self.session.shooter, self.session.offer))
        decided = self.session.ledger.games
        while self.session.ledger.games == decided:
            try:
                self._make(self._ask_for_move())
            except (IllegalMove, Malformed) as refusal:
                click.echo(refusal)

    def _ask_for_move(self) -> moves.SoloMove:
        session = self.session
        if session.is_for_two:
            click.echo(f"  {wording.awaited(session)}")
        if not session.asks_for_bet:
            _ask("Press enter to roll again" if session.under_way else "Press enter to roll")
            return moves.Throw()
        click.echo(
            f"  {wording.side(session)} Your chance: {wording.chance(session, session.turn)}."
        )
        if session.under_way:
            wager = terminal_dollars(session.wager)
            click.echo(f"  Add to your {wager}, or leave it empty to roll without adding.")
        if (usual := session.usual_bet) is not None:
            click.echo(f"  Leave it empty to bet {terminal_dollars(usual)}.")
        bet = parse_amount(typed) if (typed := _ask(wording.ASK_BET)) else usual
        return moves.BETS[session.step](bet)

    def _make(self, move: moves.SoloMove) -> None:
        self.session, news = moves.play(self.session, move, self.dice, terminal_dollars)
        self.tell(news)


def _ask_for_names(settings: Settings) -> Session:
    while True:
        try:
            typed = (_ask(f"Player {n}, what is your name?") or f"Player {n}" for n in (1, 2))
            return moves.begin(settings, *map(parse_name, typed))
        except (IllegalMove, Malformed) as refusal:
            click.echo(refusal)


def _ask_for_phrase(name: str) -> str:
    while True:
        try:
            return parse_phrase(_ask(f"{name}'s lucky phrase:" if name else "Your lucky phrase:"))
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


def _statistics(session: Session, dice: Dice) -> Iterator[str]:
    figures = Figures.of(session, dice)
    yield f"\n{wording.FINAL_STATISTICS}"
    if session.is_for_two:
        yield wording.winner(session)
    yield wording.score(session)
    if session.mode.for_money:
        yield from _money(figures, session)
    yield f"\n{wording.THANKS}"
    yield f"\n{figures.histogram.title}"
    for row in figures.histogram.rows:
        yield f"{row.total:2}: {row.count:4} ({row.percent:2}%) {'*' * row.percent}".rstrip()
    yield figures.histogram.caption
    if fit := figures.histogram.fit:
        yield fit.figures
        yield fit.verdict


def _money(figures: Figures, session: Session) -> Iterator[str]:
    names = wording.names(session)
    width = max(8, *map(len, names))
    yield "\n" + " " * width + "".join(f"{heading:>19}" for heading in ACCOUNT_HEADINGS)
    for name, account in zip(names, (figures.you, figures.rival), strict=True):
        sums = (f"{terminal_dollars(cents):>19}" for cents in astuple(account))
        yield name.ljust(width) + "".join(sums)
    yield ""
    for heading, pot in zip(POT_HEADINGS, figures.pots.values(), strict=True):
        yield f"{heading}: {'-' if pot is None else terminal_dollars(pot)}"
    predicted, luck = figures.predicted, figures.luck
    usually = f"{'won' if predicted > 0 else 'lost'} {terminal_dollars(abs(predicted))}"
    who, so = (names[0], "and was") if session.is_for_two else ("you", "so you were")
    yield f"With average luck, {who} would have {usually if predicted else 'broken even'}."
    if luck:
        better = f"better, {so} lucky" if luck > 0 else f"worse, {so} unlucky"
        yield f"{names[0]} did {terminal_dollars(abs(luck))} {better}."
