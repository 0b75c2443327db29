"""`craps serve`: run the site and say how to reach it."""

import io
import sys
import webbrowser
from contextlib import suppress
from pathlib import Path
from threading import Thread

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
@click.option("--open", "opens", is_flag=True, help="Also open the game in your browser.")
def serve(host: str, port: int, data_dir: Path | None, opens: bool) -> None:
    """Start the game, so that people on your network can play."""
    # Imported here, so that the other commands start without Flask.
    from craps.store import folder
    from craps.web import server

    try:
        with server.opened(host, port, data_dir) as running:
            here = running.listening.local_link
            _announce(here, [root + "/" for root in running.listening.lan_roots])
            click.echo(f"Everything is saved in {running.folder}.")
            click.echo("Keep this window open while you play. Press Ctrl-C to stop.")
            if opens:  # in a thread, because some browsers don't return until they are closed
                Thread(target=webbrowser.open, args=[here], daemon=True).start()
            running.run()
        click.echo("\nClosed. Everything is saved. Start it again to carry on.")
    except folder.CannotStart as refusal:
        link = None
        with suppress(folder.CannotStart):
            link = opens and folder.running_link(folder.data_folder(data_dir))
        if not link:
            raise click.ClickException(str(refusal)) from None
        click.echo(f"The game is already running, at {link}")
        webbrowser.open(link)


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
