"""A routine laid out as screens, one instruction each, and the seal that hides a home-made trick in a link."""

import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode
from dataclasses import dataclass
from typing import Literal

from webapp.content.three_acts import BEATS, Beat, Routine
from webapp.content.wording import instruction
from webapp.errors import Malformed
from webapp.language import _
from webapp.tricks.game import Game
from webapp.tricks.moves import ANY_CUT, FLIP_ALL, Move, parse
from webapp.tricks.trick import FIELDS, Trick

Kind = Literal["take", "beat", "mix", "pause", "reveal"]

_LONGEST_TRICK = 5000  # Characters: the most moves in a link, a whole deck and a claim about all of it.


@dataclass(frozen=True)
class Scene:
    kind: Kind
    game: Game  # As the screen opens.
    beat: Beat

    @property
    def result(self) -> Game:
        return self.game.then(self.beat.moves)


def scenes(routine: Routine, mixing: list[Move], real_cards: bool) -> list[Scene]:
    """Every screen after the cover. With real cards, the game is only an example that the pictures follow."""
    trick, game = routine.trick, Game.of(routine.trick.cards)
    found: list[Scene] = []

    def add(kind: Kind, beat: Beat) -> None:
        nonlocal game
        found.append(Scene(kind, game, beat))
        game = game.then(beat.moves)

    if real_cards:
        add("take", Beat(routine.take))
    for beat in routine.setup:
        add("beat", beat)
    if real_cards:
        for move in trick.mix[:1] + [move for move in trick.mix[1:] if move == ANY_CUT or len(trick.mix) <= BEATS]:
            add("beat", Beat(instruction(move), [parse(f"c{max(1, game.size // 3)}") if move == ANY_CUT else move]))
        add("mix", Beat(_("Repeat these moves, in any order, for as long as you like.")))
    else:
        game = game.then(mixing)
        add("mix", Beat(_coax(trick.mix, mixing)))
    for beat in routine.finish:
        add("beat", beat)
    # The named cards end face up only half the time. The other half, the reveal turns the packet over.
    hidden = any(card.islower() for card in game.packet if card.upper() in trick.claim.named)
    add(
        "pause",
        Beat(_("You made every choice. I couldn't have known."), [FLIP_ALL] * hidden, _("Open the prediction")),
    )
    add("reveal", Beat(_("And yet…")))
    return found


def _coax(mix: list[Move], mixing: list[Move]) -> str:
    """Lead the spectator through each kind of move once, and then leave them to it."""
    turns = [move for move in mix if move != ANY_CUT]
    if turns and not any(move in turns for move in mixing):
        return instruction(turns[0]) if len(turns) == 1 else _("Choose any of these moves.")
    if ANY_CUT in mix and all(move in turns for move in mixing):
        return _("Tap any card to cut there.")
    return _("Again, as often as you like.")


def seal(trick: Trick) -> str:
    """Write a trick so that it can't be read at a glance. This is manners, not secrecy."""
    return urlsafe_b64encode(zlib.compress("|".join(trick.fields().values()).encode())).decode().rstrip("=")


def unseal(sealed: str) -> Trick:
    unpacker = zlib.decompressobj()
    try:
        text = unpacker.decompress(urlsafe_b64decode(sealed + "=="), _LONGEST_TRICK).decode()
    except (ValueError, zlib.error):
        text = ""
    if not (text and unpacker.eof):
        raise Malformed(_("The trick in this link is cut short or damaged. Ask for the whole link again."))
    return Trick.read(dict(zip(FIELDS, text.split("|"), strict=False)))
