"""Collect every message, and bring catalogues up to date: python -m tests.messages [CODE...]

With no code it updates them all. A code that has no catalogue yet gets one to fill in.
"""

import sys
import tomllib

from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import read_po, write_po

from tests.servers import ROOT
from webapp import language

# The keys of the content's TOML files whose values people read.
WORDED_KEYS = {"title", "blurb", "aim", "take", "secret", "prediction", "say", "real", "button", "materials"}
KEYWORDS = {"_": None, "N_": None, "ngettext": (1, 2), "pgettext": ((1, "c"), 2)}


def worded(data, key=""):
    if isinstance(data, dict):
        for name, value in data.items():
            yield from worded(value, name)
    elif isinstance(data, list):
        for value in data:
            yield from worded(value, key)
    elif isinstance(data, str) and key in WORDED_KEYS:
        yield data


def from_toml(file, *_, **__):
    return ((1, "_", text, []) for text in worded(tomllib.load(file)))


def collect():
    found = Catalog(project="Turn Two")
    methods = [("**.py", "python"), ("**.html", "jinja2"), ("**.toml", from_toml)]
    for folder in ("webapp", "templates"):
        sources = extract_from_dir(ROOT / folder, methods, {"**.html": {"silent": "false"}}, KEYWORDS)
        for name, _, message, _, context in sources:
            if message:
                found.add(message, locations=[(f"{folder}/{name}", None)], context=context)
    return found


def update(code, messages):
    path = language.FOLDER / f"{code}.po"
    catalogue = Catalog(code, project="Turn Two", fuzzy=False)
    if path.exists():
        with path.open("rb") as file:
            catalogue = read_po(file, code)
    catalogue.update(messages, no_fuzzy_matching=True, update_creation_date=False)
    with path.open("wb") as file:
        catalogue.header_comment = "# Model-made. Corrections are welcome: see docs/languages.md."
        catalogue.last_translator = catalogue.language_team = "None"
        write_po(file, catalogue, width=120, ignore_obsolete=True, include_lineno=False)


if __name__ == "__main__":
    collected = collect()
    for each in sys.argv[1:] or language.CATALOGUES:
        update(each, collected)
