"""The table: the game that lives in the visitor's session."""

from collections.abc import Callable
from contextlib import suppress

from flask import Blueprint, Response, request, session

from webapp.chance import Chance
from webapp.errors import Malformed
from webapp.language import _
from webapp.packet import Packet
from webapp.tricks import parity
from webapp.tricks.claims import Up
from webapp.tricks.game import NO_CLAIM, USUAL_SIZE, Game, random_packet, random_rounds
from webapp.tricks.moves import FINISH, Move, flip, parse, read_move
from webapp.tricks.notation import MAX_CARDS, MIN_CARDS, read_moves, read_one_move, read_packet, words, write
from webapp.typed import read_within
from webapp.web.drawing import Look
from webapp.web.links import url
from webapp.web.models.parts import Board
from webapp.web.models.table import Felt, Table, read_resolved
from webapp.web.pages import Form, from_htmx, render, see_other

blueprint = Blueprint("table", __name__)

MIX_ROUNDS = 3


def _stored_game() -> Game:
    """The session's game. A visitor with none, or with one that we can't read, is dealt one."""
    with suppress(KeyError, ValueError):
        return Game.loads(session["game"])
    game = Game.of(random_packet())
    session["game"] = game.dumps()
    return game


def _show(game: Game, form: Form, note: str = "") -> Response:
    """Moves swap only the cards and their controls. Whatever may change the drawers gets those too."""
    cards_only = from_htmx() and not form.errors and request.environ.get("HTTP_HX_TARGET") != "main#app"
    shown = session.get("show", "")
    look: Look = "row" if "row" in shown or "mats" in shown else "held"
    board = Board(game, peek="peek" in shown, mats="mats" in shown, look=look)
    response = render((Felt if cards_only else Table)(board, form, note), form.status)
    if form.errors:
        response.headers["HX-Retarget"] = "#app"
    return response


def _keep(game: Game, form: Form, note: str = "") -> Response:
    """Store the game and show it, unless the form was refused."""
    if form.errors:
        return _show(game, form)
    session["game"] = game.dumps()
    return _show(game, form, note) if from_htmx() else see_other(url("table.index"))


def _play(field: str, read: Callable[[str, int], Move]) -> Response:
    game, form = _stored_game(), Form(request.form)
    if move := form.read(field, read, game.size):
        game.play(move)
    return _keep(game, form)


@blueprint.before_request
def _out_of_turn() -> Response | None:
    """Finish, or Play again, sent from the screen that it has already left, does nothing more, and Finish waits for
    some mixing. Only the page's own form names its `screen`, so a script may post ``even`` at any time."""
    sent = request.form
    if "screen" in sent and ((finishing := sent.get("move") == FINISH) or request.endpoint == "table.again"):
        felt = Felt(Board(_stored_game()), Form())
        if sent["screen"] != felt.screen:
            return _keep(felt.game, Form())
        if finishing and felt.waiting:
            return _show(felt.game, Form(), _("Mix the cards before you finish."))
    return None


@blueprint.get("/")
def index() -> Response:
    return _show(_stored_game(), Form())


@blueprint.post("/table/move")
def move() -> Response:
    return _play("move", read_one_move)


@blueprint.post("/table/turn")
def turn() -> Response:
    return _play("count", lambda text, size: parse(f"t{read_within(text, 1, size)}"))


@blueprint.post("/table/flip")
def flip_chosen() -> Response:
    def read(_first: str, size: int) -> Move:
        if moves := flip(read_within(text, 1, size) for text in request.form.getlist("position")):
            return read_move(moves[0], size)
        raise Malformed(_("Choose at least one card to turn."))

    return _play("position", read)


@blueprint.post("/table/mix")
def mix() -> Response:
    game = _stored_game()
    game.play(*random_rounds(game.size, MIX_ROUNDS, Chance()))
    return _keep(game, Form(), _("Mixed {rounds} rounds.", rounds=MIX_ROUNDS))


@blueprint.post("/table/undo")
def undo() -> Response:
    game = _stored_game()
    return _keep(game, Form(), _("Undo done.") if game.undo() else _("Nothing to undo."))


@blueprint.post("/table/redo")
def redo() -> Response:
    game = _stored_game()
    return _keep(game, Form(), _("Redo done.") if game.redo() else _("Nothing to redo."))


@blueprint.post("/table/again")
def again() -> Response:
    game = _stored_game()
    return _keep(Game.of(random_packet(game.size)).replacing(game), Form(), _("New cards."))


@blueprint.post("/table/restart")
def restart() -> Response:
    return _keep(_stored_game().restarted(), Form(), _("Started over."))


def _toggle(switch: str, on: str, off: str) -> Response:
    session["show"] = write(sorted(set(words(session.get("show", ""))) ^ {switch}))
    return _keep(_stored_game(), Form(), on if switch in session["show"] else off)


@blueprint.post("/table/peek")
def peek() -> Response:
    return _toggle("peek", _("Peek on."), _("Peek off."))


@blueprint.post("/table/mats")
def mats() -> Response:
    return _toggle("mats", _("Mats on."), _("Mats off."))


@blueprint.post("/table/row")
def row() -> Response:
    """Mats lie only under a row, so they go when the cards are picked up."""
    shown = set(words(session.get("show", "")))
    if "mats" in shown:
        session["show"] = write(sorted(shown - {"mats"} | {"row"}))
    return _toggle("row", _("Laid out in a row."), _("Picked up."))


def _read_claim(text: str, cards: Packet) -> str:
    """A claim as a game holds it."""
    claim = read_resolved(text, cards)
    return "" if isinstance(claim, Up) and 2 * claim.count == len(cards) else str(claim)


@blueprint.post("/table/new")
def new() -> Response:
    """Lay out the typed `cards`, with any `moves` made on them, or else deal `size` cards: ten for an empty post.

    A run of another trick is judged by the `claim` that comes with it, or else by none.
    """
    form = Form(request.form if request.get_data() else {"size": str(USUAL_SIZE)})
    if "size" in form.typed and not form.typed.get("cards", "").strip():
        size = form.read("size", read_within, MIN_CARDS, MAX_CARDS)
        cards = random_packet(size) if size else None
    else:
        cards = form.read("cards", read_packet)
    moves = form.read("moves", read_moves, len(cards)) if cards else None
    if cards is None or moves is None:
        return _show(_stored_game(), form)
    game = Game.of(cards, moves)
    if form.typed.get("claim", "").strip():
        game.claim = form.read("claim", _read_claim, cards) or ""
    elif "moves" in form.typed and not parity.will_halve(game):
        game.claim = NO_CLAIM
    if form.errors:
        return _show(_stored_game(), form)
    return _keep(game.replacing(_stored_game()) if "game" in session else game, form, _("New cards."))
