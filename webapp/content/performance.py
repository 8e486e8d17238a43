"""A script laid out as *scenes*, one screen each.

A link counts scenes with ``at``, from 1, so those of a trick that has been sent must never change. That is why a secret
act has a scene, though on screen nothing leads to it.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from webapp.chance import Chance
from webapp.content.repertoire import Routine
from webapp.content.script import Script, default_line
from webapp.content.wording import act_words, instruction
from webapp.language import _
from webapp.packet import Card
from webapp.tricks.acts import DONE, END, FIXED, START, Act, Choice, Do, Look, Mix, Stage
from webapp.tricks.game import Game
from webapp.tricks.moves import ANY_CUT, FLIP_ALL, Move, parse
from webapp.tricks.run import Run

BEATS = 6  # More fixed moves than this are made in one go, rather than a scene a move.

# With real cards, "take" gets the packet ready and each "try" teaches one move of the mixing.
Kind = Literal["take", "secret", "look", "do", "try", "choose", "spread", "reveal"]


@dataclass(frozen=True)
class Scene:
    kind: Kind
    act: int  # Counted from 0. The last two scenes come after the last act.
    earlier: int = 0  # How many of the act's moves come before the scene,
    moves: tuple[Move, ...] = ()  # and those that it is about.

    def game(self, run: Run) -> Game:
        """The cards as the scene opens."""
        return Game.of(run.trick.cards, run.game.done[: run.starts[self.act] + self.earlier])


def scenes(script: Script, real: bool) -> list[Scene]:
    """Every screen after the cover."""
    acts = script.trick.acts
    found = [Scene("take", 0)] if real else []
    for index, act in enumerate(acts):
        if isinstance(act, Do):
            found += _fixed(script, index, act)
            continue
        tries = _tries(acts, index) if real else []
        found += [Scene("try", index, earlier, (move,)) for earlier, move in enumerate(tries)]
        found.append(Scene("look" if isinstance(act, Look) else "choose", index, len(tries)))
    return [*found, Scene("spread", len(acts)), Scene("reveal", len(acts))]


def _fixed(script: Script, index: int, act: Do) -> list[Scene]:
    if index in script.secret:
        return [Scene("secret", index, 0, act.moves)] if act.moves else []
    if script.patter[index] or len(act.moves) > BEATS:
        return [Scene("do", index, 0, act.moves)]
    return [Scene("do", index, earlier, (move,)) for earlier, move in enumerate(act.moves)]


def _tries(acts: tuple[Act, ...], index: int) -> list[Move]:
    """The moves to teach before some mixing, unless the same mixing has been taught."""
    act = acts[index]
    if not isinstance(act, Mix) or act in acts[:index]:
        return []
    first, *others = act.moves
    return [first, *(move for move in others if move == ANY_CUT or len(act.moves) <= BEATS)]


def example(script: Script) -> Run:
    """The run that the pictures follow when the cards are real."""
    trick, choices = script.trick, list[Choice]()
    cut = parse(f"c{max(1, trick.size // 3)}")
    for index, act in enumerate(trick.acts):
        if isinstance(act, Mix):
            choices += [*(cut if move == ANY_CUT else move for move in _tries(trick.acts, index)), END]
        else:
            choices += _by_chance(act, trick.size, Chance(index))
    return Run(trick, [choice for choice in choices if choice != FIXED])


def _by_chance(act: Act, size: int, chance: Chance) -> Iterator[Choice]:
    """`Run.completed` would play all the earlier acts again for each act."""
    stage: Stage = START
    while stage != DONE:
        choice, (_moves, stage) = chance.pick(list(act.steps(size, stage).items()))
        yield choice


def reach(run: Run, found: list[Scene], at: int) -> tuple[Run, int]:
    """Bring a link's choices and its scene together.

    Asking for a scene after some mixing ends that mixing. No other choice can be skipped, and once an act has had its
    last choice, the next scene opens.
    """
    while run.can_end and run.point.act < found[at - 1].act:
        run = run.then(END)
    if run.point.act < found[at - 1].act:
        return run, next(number for number, scene in enumerate(found, 1) if scene.act == run.point.act)
    while found[at - 1].kind == "choose" and found[at - 1].act < run.point.act:
        at = onward(found, at)
    return run, at


def onward(found: list[Scene], at: int) -> int:
    """The next scene that a friend sees on screen."""
    return next(number for number, scene in enumerate(found, 1) if number > at and scene.kind != "secret")


def patter(script: Script, scene: Scene) -> str:
    """What the performer says in a scene of an act."""
    act = Do(scene.moves) if scene.kind == "do" else script.trick.acts[scene.act]
    return script.patter[scene.act] or default_line(act)


def handling(routine: Routine, index: int, act: Act | None = None) -> str:
    """How to do an act with real cards, or the part of it that `act` is."""
    return _(routine.cues[index].real) or act_words(act or routine.trick.acts[index]).instruction


def real_words(routine: Routine, scene: Scene) -> str:
    """What to do with real cards in a scene, up to the end of the last act."""
    if scene.kind == "take":
        return routine.take
    if scene.kind == "try":
        return instruction(scene.moves[0])
    return handling(routine, scene.act, Do(scene.moves) if scene.kind == "do" else None)


def stars_of_the_show(run: Run) -> frozenset[Card]:
    """The cards that the ending points to: the friend's own, or else those that the claim names."""
    return frozenset([run.remembered]) if run.remembered and run.trick.claim.yours else run.claim.named


def ending(run: Run, showing: bool) -> Game:
    """The end of a run, all turned over if need be, so that the stars of the show are `showing` or not."""
    stars = stars_of_the_show(run)
    up = [card.isupper() for card in run.game.packet if card.upper() in stars]
    return run.game.then([FLIP_ALL] * (bool(up) and all(up) != showing))
