"""`craps serve`: run the site and say how to reach it."""

import io
import sys
from contextlib import suppress
from pathlib import Path

import click

DEFAULT_PORT = 8711

# Of the 256 colours, because a terminal's theme repaints the first sixteen.
_WHITE, _BLACK = 231, 16


@click.command()
@click.option("--host", default="0.0.0.0", help="Address to listen on.  [default: all]")
@click.option("--port", type=click.IntRange(0, 65535), default=DEFAULT_PORT, show_default=True)
@click.option(
    "--data-dir",
    type=click.Path(path_type=Path),
    help="Folder for the key and the database.  [default: your user data folder]",
)
def serve(host: str, port: int, data_dir: Path | None) -> None:
    """Start the game, so that people on your network can play."""
    # Imported here, so that the other commands start without Flask.
    from craps.store.folder import CannotStart
    from craps.web import server

    try:
        with server.opened(host, port, data_dir) as running:
            _announce(running.local_link, running.lan_links)
            click.echo(f"Everything is saved in {running.folder}. Press Ctrl-C to stop.")
            running.run()
        click.echo("\nClosed. Everything is saved. Start it again to carry on.")
    except CannotStart as refusal:
        raise click.ClickException(str(refusal)) from None


def _announce(local_link: str, lan_links: list[str]) -> None:
    import segno

    click.echo(f"Sky Masterson's Craps is open.\n\n  Play here:     {local_link}")
    if not lan_links:
        click.echo("  Only this computer can connect, so nobody else can join.\n")
        return
    click.echo(f"  Friends join:  {lan_links[0]}")
    for link in lan_links[1:]:
        click.echo(f"  If that fails: {link}")
    code = io.StringIO()
    segno.make(lan_links[0], micro=False).terminal(code, compact=True, border=2)
    with suppress(UnicodeEncodeError):
        code.getvalue().encode(sys.stdout.encoding)  # not every terminal has the blocks
        click.echo()
        for line in code.getvalue().splitlines():
            click.secho(line, fg=_WHITE, bg=_BLACK)  # the blocks are the code's light squares
    click.echo(f"\nThe link and its QR code are also at {local_link}invite")
