"""The table: the game that lives in the visitor's session."""

from collections.abc import Callable
from contextlib import suppress

from flask import Blueprint, Response, request, session

from webapp.chance import Chance
from webapp.errors import Malformed
from webapp.tricks.game import USUAL_SIZE, Game, deal, random_rounds
from webapp.tricks.moves import Move, flip, read_move
from webapp.tricks.notation import MAX_CARDS, MIN_CARDS, read_moves, read_one_move, read_packet, words
from webapp.typed import read_within
from webapp.web.pages import Form, from_htmx, page, see_other

blueprint = Blueprint("table", __name__)

MIX_ROUNDS = 3


def _stored_game() -> Game:
    """The session's game. A visitor with none, or with one that we can't read, is dealt one."""
    with suppress(KeyError, ValueError):
        return Game.loads(session["game"])
    game = Game.of(deal())
    session["game"] = game.dumps()
    return game


def _show(game: Game, form: Form, note: str = "") -> Response:
    """Moves swap only the cards and their controls. Whatever may change the drawers gets those too."""
    cards_only = from_htmx() and not form.errors and request.environ.get("HTTP_HX_TARGET") != "main#app"
    template = "table/felt.html" if cards_only else "table/index.html"
    response = page(template, form.status, game=game, form=form, note=note, switches=session.get("show", ""))
    if form.errors:
        response.headers["HX-Retarget"] = "#app"
    return response


def _keep(game: Game, form: Form, note: str = "") -> Response:
    """Store the game and show it, unless the form was refused."""
    if form.errors:
        return _show(game, form)
    session["game"] = game.dumps()
    return _show(game, form, note) if from_htmx() else see_other("/")


def _play(field: str, read: Callable[[str, int], Move]) -> Response:
    game, form = _stored_game(), Form(request.form)
    if move := form.read(field, read, game.size):
        game.play(move)
    return _keep(game, form)


@blueprint.get("/")
def index() -> Response:
    return _show(_stored_game(), Form())


@blueprint.post("/table/move")
def move() -> Response:
    return _play("move", read_one_move)


@blueprint.post("/table/turn")
def turn() -> Response:
    return _play("count", lambda text, size: f"t{read_within(text, 1, size)}")


@blueprint.post("/table/flip")
def flip_chosen() -> Response:
    def read(_: str, size: int) -> Move:
        if moves := flip(read_within(text, 1, size) for text in request.form.getlist("position")):
            return read_move(moves[0], size)
        raise Malformed("Choose at least one card to turn.")

    return _play("position", read)


@blueprint.post("/table/mix")
def mix() -> Response:
    game = _stored_game()
    game.play(*random_rounds(game.size, MIX_ROUNDS, Chance()))
    return _keep(game, Form(), f"Mixed {MIX_ROUNDS} rounds.")


@blueprint.post("/table/<any(undo, redo):action>")
def step(action: str) -> Response:
    game = _stored_game()
    stepped = game.undo() if action == "undo" else game.redo()
    return _keep(game, Form(), f"{action.title()} done." if stepped else f"Nothing to {action}.")


@blueprint.post("/table/restart")
def restart() -> Response:
    return _keep(Game.of(_stored_game().dealt), Form(), "Started over.")


@blueprint.post("/table/<any(peek, mats):switch>")
def toggle(switch: str) -> Response:
    session["show"] = ".".join(sorted(set(words(session.get("show", ""))) ^ {switch}))
    return _keep(_stored_game(), Form(), f"{switch.title()} {'on' if switch in session['show'] else 'off'}.")


@blueprint.post("/table/new")
def new() -> Response:
    """Lay out the typed `cards`, with any `moves` made on them, or else deal `size` cards: ten for an empty post."""
    form = Form(request.form if request.get_data() else {"size": str(USUAL_SIZE)})
    if "size" in form.typed and not form.typed.get("cards", "").strip():
        size = form.read("size", read_within, MIN_CARDS, MAX_CARDS)
        cards = deal(size) if size else None
    else:
        cards = form.read("cards", read_packet)
    moves = form.read("moves", read_moves, len(cards)) if cards else None
    game = _stored_game() if cards is None or moves is None else Game.of(cards, moves)
    return _keep(game, form, "New cards.")
