"""Turns the rows of each older schema into those of the next. It uses nothing that a later release may change."""

import json
import re
from collections.abc import Callable
from typing import Any

Row = dict[str, Any]
Migration = Callable[[list[Row], list[Row]], None]  # Given the classes and the pupils, it changes them in place.

# Schema 1 named a class's lesson. These are the two that it had: each one's title, and its steps' screens by slug.
_LESSONS = {
    "trick": (
        "The trick that can't fail",
        {slug: f"class/{slug}" for slug in ("watch", "predict", "play", "wall", "break")}
        | {slug: f"why/{slug}" for slug in ("mats", "turn", "even-cut", "odd-cut")}
        | {"exit": "class/exit", "home": "class/perform"},
    ),
    "teaser": (
        "The missing card",
        {slug: f"teaser/{slug}" for slug in ("puzzle", "scoring", "pack", "swap", "gaps", "sieve", "card", "totals")}
        | {"deal": "teaser/deal", "home": "class/new-puzzle"},
    ),
}
_RANKS = dict(
    zip(
        ("Ace", "Two", "Three", "Four", "Five", "Six", "Seven", "Eight", "Nine", "Ten", "Jack", "Queen", "King"),
        ("A", *map(str, range(2, 11)), "J", "Q", "K"),
        strict=True,
    )
)


def _answer_id(slug: str, shown: str) -> str:
    """Schema 1 stored an answer as it was shown. Numbers and a pupil's own words are their own ids."""
    if slug == "predict":
        return shown.lower().replace(" ", "-")
    if slug == "card":
        name = re.fullmatch(r"(\w+) of (\w)\w+", shown)
        return _RANKS[name[1]] + name[2] if name else {"Joker": "JK", "No card": "none"}[shown]
    return shown


def _from_1(classes: list[Row], pupils: list[Row]) -> None:
    for room in classes:
        title, screens = _LESSONS[room.pop("lesson_name")]
        steps = [{"slug": slug, "screen": screen} for slug, screen in screens.items()]
        room.update(plan=json.dumps({"title": title, "steps": steps}), language="en")
        room.update(set_off=room["step"], opened_at=room["used_at"])
    for pupil in pupils:
        replies = {
            slug: dict.fromkeys(("first", "answer"), _answer_id(slug, text)) | {"typed": text}
            for slug, text in pupil.pop("answers").items()
        }
        pupil.update(replies=replies, games={"own10": pupil.pop("own"), "spare10": pupil.pop("spare")}, pace=0)


MIGRATIONS: dict[int, Migration] = {1: _from_1}  # By the version that each starts from.
