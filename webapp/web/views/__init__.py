"""One module for each family of pages, holding its `blueprint`. A view parses, calls and renders."""

from importlib import import_module
from pkgutil import iter_modules

from flask import Blueprint


def blueprints() -> list[Blueprint]:
    return [import_module(f"{__name__}.{module.name}").blueprint for module in iter_modules(__path__)]
