"""The `turntwo` command. On its own it serves the app."""

from pathlib import Path

import click

from webapp.cli import backups, serve
from webapp.web.settings import Settings


@click.group(invoke_without_command=True)
@click.option("--host", help="The address to listen on.  [default: 127.0.0.1]")
@click.option(
    "--port",
    default=8000,
    envvar="PORT",
    show_default=True,
    show_envvar=True,
    type=click.IntRange(1, 65535),
    help="The port.",
)
@click.option("--workers", default=1, show_default=True, type=click.IntRange(1, 64), help="Server processes.")
@click.option("--lan", is_flag=True, help="Let phones on this network in, and use an address they can reach.")
@click.option("--no-browser", is_flag=True, help="Don't open the browser when started from a terminal.")
@click.version_option(package_name="turntwo", message="Turn Two %(version)s")
@click.pass_context
def main(context: click.Context, host: str | None, port: int, workers: int, lan: bool, no_browser: bool) -> None:
    """Serve Turn Two."""
    if context.invoked_subcommand is None:
        serve.serve(host, port, workers, lan, browse=not no_browser)


@main.command()
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path))
def backup(file: Path) -> None:
    """Copy every class to FILE. It is safe while classes are running."""
    click.echo(f"Classes saved to {file}: {backups.save(Settings.load().database_url, file)}")
