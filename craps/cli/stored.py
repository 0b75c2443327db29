"""`craps stored`: list what a data folder holds, and clear it."""

from contextlib import closing
from datetime import datetime
from pathlib import Path

import click

from craps.night.room import OPENER
from craps.store import folder, inventory
from craps.store.database import Database, Unavailable
from craps.text import count

_TABLES_LISTED = 20


@click.command()
@click.option(
    "--data-dir",
    type=click.Path(path_type=Path, exists=True, file_okay=False),
    help="The server's folder.  [default: your user data folder]",
)
@click.option(
    "--clear",
    type=click.Choice([*inventory.STATES, "all"], case_sensitive=False),
    help="Delete those games, tables and challenges. Stop the server first.",
)
@click.option("--yes", is_flag=True, help="Don't ask before deleting.")
def stored(data_dir: Path | None, clear: str | None, yes: bool) -> None:
    """List the stored games, tables and challenges, or clear them."""
    try:
        data = folder.data_folder(data_dir)
        if not (data / folder.DATABASE_FILE).exists():
            click.echo(f"Nothing is stored in {data}.")
            return
        with closing(Database(data / folder.DATABASE_FILE)) as database:
            if clear:
                with folder.only_server(data, "A server is using {folder}. Stop it first."):
                    _clear(database, inventory.STATES if clear == "all" else (clear,), ask=not yes)
            _list(database)
    except folder.CannotStart as refusal:
        raise click.ClickException(str(refusal)) from None
    except Unavailable as trouble:
        raise click.ClickException(f"Can't use the database in {data}: {trouble}") from None


def _clear(database: Database, states: tuple[str, ...], *, ask: bool) -> None:
    with database.writing() as connection:
        counts = [inventory.count(connection, state) for state in states]
        games, tables = sum(each.sessions for each in counts), sum(each.tables for each in counts)
        what = f"{count(games, 'solo game')} and {count(tables, 'table')}"
        if challenges := sum(each.challenges for each in counts):
            what = f"{count(challenges, 'challenge')}, {what}"
        if ask and games + tables + challenges:
            click.confirm(f"Delete {what} for good, with their sheets and records?", abort=True)
        for state in states:
            inventory.clear(connection, state)
    database.shrink()
    click.echo(f"Deleted {what}.\n")


def _list(database: Database) -> None:
    with database.reading() as connection:
        counts = {state: inventory.count(connection, state) for state in inventory.STATES}
        newest = inventory.newest_tables(connection, _TABLES_LISTED)
    click.echo(f"Stored in {database.path}:\n\n{'':12}{'Solo games':>12}{'Tables':>8}")
    for state, each in counts.items():
        click.echo(f"{state:12}{each.sessions:12,}{each.tables:8,}")
    if any(each.challenges for each in counts.values()):
        by_state = ", ".join(f"{each.challenges:,} {state}" for state, each in counts.items())
        click.echo(f"\nChallenges: {by_state}")
    if newest:
        click.echo("\nThe newest tables:")
    for room, state in newest:
        night = room.night
        click.echo(
            f"{room.code}  {datetime.fromtimestamp(room.moved_at):%Y-%m-%d %H:%M}  {state:12}"
            f"{room.name(OPENER)}, {count(len(night.players), 'player')}, "
            f"{count(night.throws, 'throw')}"
        )
    click.echo("\nTo delete some, stop the server and add --clear, as in --clear finished.")
