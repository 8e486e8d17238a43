"""Settings, all read from the environment. docs/hosting.md describes each one."""

import os
import re
import secrets
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property, partial
from importlib.util import find_spec
from ipaddress import IPv4Network, IPv6Network, ip_network
from pathlib import Path
from typing import Self
from urllib.parse import urlsplit

import click
from platformdirs import user_data_path

MIN_KEY_LENGTH = 32
WORKERS = "WEB_CONCURRENCY"  # How the command tells each worker how many there are.


class SetupError(click.ClickException):
    """The app can't start. The message names the fix."""


@dataclass(frozen=True)
class Settings:
    secret_key: str
    public_url: str
    database_url: str
    max_classes: int
    proxies: tuple[IPv4Network | IPv6Network, ...]
    workers: int

    @property
    def https(self) -> bool:
        return self.public_url.startswith("https:")

    @cached_property
    def prefix(self) -> str:
        """The path that the app answers under, or ``""``."""
        return urlsplit(self.public_url).path

    @property
    def origin(self) -> str:
        return self.public_url.removesuffix(self.prefix)

    @classmethod
    def load(cls, environ: Mapping[str, str] = os.environ) -> Self:
        def setting(name: str, pattern: str = ".*", wanted: str = "") -> str:
            value = environ.get(name, "").strip()
            if value and not re.fullmatch(pattern, value):
                raise SetupError(f"{name} must be {wanted}.")
            return value

        public_url = setting(
            "TURNTWO_PUBLIC_URL",
            r"https?://[^/?#@\s]+(/[A-Za-z0-9_~-][A-Za-z0-9._~-]*)*/?",
            "an address like https://cards.example.org or https://example.org/maths/cards",
        )
        database_url = setting(
            "TURNTWO_DATABASE_URL",
            r"postgres(ql)?(\+psycopg)?://(.*@)?(\[.*\]|[^:/]*)(:[0-9]+)?([/?].*)?",
            "like postgresql://user:password@host/name",
        )
        if database_url and not find_spec("psycopg"):
            raise SetupError("TURNTWO_DATABASE_URL needs the PostgreSQL driver. Install it: pip install '.[postgres]'")
        key = setting("TURNTWO_SECRET_KEY", f".{{{MIN_KEY_LENGTH},}}", f"{MIN_KEY_LENGTH} characters or more")
        max_classes = setting("TURNTWO_MAX_CLASSES", "[0-9]{1,9}", "a whole number")
        try:
            proxies = tuple(
                ip_network(each, strict=False) for each in setting("TURNTWO_PROXY").replace(",", " ").split()
            )
        except ValueError as error:
            raise SetupError("TURNTWO_PROXY must be addresses or networks, like 127.0.0.1 or 10.0.0.0/8.") from error
        folder = Path(setting("TURNTWO_DATA") or user_data_path("turntwo", appauthor=False)).expanduser().absolute()
        try:
            if not (key and database_url):
                folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            key = key or _stored_key(folder / "secret-key")
        except OSError as error:
            raise SetupError(
                f"Can't use the data folder {folder}: {error.strerror}. Set TURNTWO_DATA to a folder you can write to."
            ) from error
        return cls(
            secret_key=key,
            public_url=public_url.rstrip("/"),
            database_url=database_url or str(folder / "classes.sqlite3"),
            max_classes=int(max_classes or 30_000),
            proxies=proxies,
            workers=int(setting(WORKERS, "[1-9][0-9]*", "a whole number") or 1),
        )


def _stored_key(path: Path) -> str:
    """Make the key once, readable by its owner alone, so that cookies outlive restarts and suit every worker.

    Commands that start together may each append a line. The first line is the key, so they all agree.
    """
    if not (path.exists() and path.stat().st_size):
        with open(path, "a", opener=partial(os.open, mode=0o600)) as file:
            file.write(f"{secrets.token_hex(MIN_KEY_LENGTH)}\n")
    key = path.read_text(encoding="latin-1").strip().partition("\n")[0]
    if len(key) < MIN_KEY_LENGTH:
        raise SetupError(f"The secret key in {path} is damaged. Delete that file to have a new one made.")
    return key
