from pathlib import Path
from typing import Annotated

from typer import Option, echo


def command(
    port: Annotated[
        int, Option(metavar="P", min=0, max=65535, help="If it is in use, another is taken.")
    ] = 8742,
    no_browser: Annotated[bool, Option("--no-browser", help="Only print the address.")] = False,
    folder: Annotated[
        Path, Option(metavar="DIR", help="Where your sets and templates are kept.")
    ] = Path("exgen-sets"),
) -> None:
    """Do it all by pointing and clicking, in your browser."""
    import webbrowser
    from threading import Thread

    from exgen.web.server import Server

    server = Server(folder, port)
    echo(f"exgen is at {server.address}\nYour sets are kept in {folder.resolve()}")
    echo("Leave this window open while you work. Press Ctrl+C to stop.")
    if not no_browser:
        # Some browsers do not return until they are closed.
        Thread(target=webbrowser.open, args=(server.address,), daemon=True).start()
    server.run()
