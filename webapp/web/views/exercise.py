"""The programming exercise: its functions live, its worked example, a check of a pasted session, and its doctests."""

from flask import Blueprint, Response, request

from webapp.chance import MAX_SEED, new_seed
from webapp.content.exercise import game_doctest, marking_doctest
from webapp.errors import Illegal
from webapp.exercise.arguments import read_positions, read_value
from webapp.exercise.calls import EXAMPLE_CARDS, EXAMPLE_MOVES, FUNCTIONS, SHOW, Call
from webapp.exercise.checker import Report, check
from webapp.exercise.doctests import call_lines, start_lines
from webapp.exercise.paste import MAX_PASTE
from webapp.language import _
from webapp.packet import Packet, is_valid_card
from webapp.tricks.moves import Move
from webapp.tricks.notation import read_moves, read_packet
from webapp.typed import read_within
from webapp.web.links import link_field, link_number, link_switch, link_value, url
from webapp.web.models.exercise import Checker, Example, Marking, Playground
from webapp.web.pages import PUBLIC, Form, render, see_other

blueprint = Blueprint("exercise", __name__)

FIRST_TRY = {"is_valid_card": "'10h'", "turn_selection": "[2, 5]", "turn_top": "2", "cut": "2"}


@blueprint.get("/exercise")
def index() -> Response:
    function = link_field("function") or "turn_top"
    if function not in FUNCTIONS:
        raise Illegal(_("The exercise has no function of that name."))
    packet = read_packet(link_field("cards")) if link_field("cards") else list(EXAMPLE_CARDS)
    form = Form({"argument": FIRST_TRY.get(function, "")} | request.args.to_dict())
    if "own" in request.args:
        packet = form.read("own", read_packet) or packet
    if function == "is_valid_card":
        value = read_value(form.typed["argument"])
        lines = [f">>> is_valid_card({value!r})", repr(is_valid_card(value))]
        return render(
            Playground(function, form, packet, lines, str(value) if is_valid_card(value) else None), form.status
        )
    session = _run(function, form, packet) if link_switch("run") else None
    return render(Playground(function, form, packet, session or start_lines(packet)), form.status)


def _run(function: str, form: Form, packet: Packet) -> list[str] | None:
    if function == SHOW.name:
        return call_lines(packet, SHOW)
    if function == "turn_selection":
        arguments = form.read("argument", read_positions, len(packet))
    else:
        arguments = (form.read("argument", read_within, 0, len(packet)),)
    return None if form.errors else call_lines(packet, Call(function, arguments or ()))


@blueprint.get("/exercise/example")
def example() -> Response:
    """The worked example, or any other game, a move at a time."""
    own = "cards" in request.args
    cards, moves = _game() if own else (list(EXAMPLE_CARDS), list(EXAMPLE_MOVES))
    return render(Example(cards, moves, link_number("step", 0, len(moves)) or 0, own), cache=PUBLIC)


@blueprint.route("/exercise/check", methods=["GET", "POST"])
def checker() -> Response:
    form = Form(request.form)
    report = form.read("pasted", _checked) if request.method == "POST" else None
    return render(Checker(form, report), form.status)


def _checked(text: str) -> Report:
    if (length := len(text.replace("\r\n", "\n"))) > MAX_PASTE:
        raise Illegal(_("That is {length} characters. Please keep to {most}.", length=length, most=MAX_PASTE))
    report = check(text)
    if report.agreed or report.differs:
        return report
    if report.skipped:
        raise Illegal(
            _(
                "Line {line} can't be checked. Include the line that writes out your packet, and keep counts and "
                "positions within it.",
                line=report.skipped[0].line,
            )
        )
    raise Illegal(_("There is nothing to check. Paste calls of the five functions, with what each one printed."))


@blueprint.get("/exercise/tests")
def marking() -> Response:
    form = Form({"seed": link_value("seed") or str(new_seed())})
    seed = form.read("seed", read_within, 0, MAX_SEED)
    return render(Marking(form, seed), form.status)


def _game() -> tuple[Packet, list[Move]]:
    cards = read_packet(link_field("cards"))
    return cards, read_moves(link_field("moves"), len(cards))


def _text(name: str, text: str) -> Response:
    disposition = "attachment" if link_switch("download") else "inline"
    headers = {"Cache-Control": PUBLIC, "Vary": "Accept-Language, Cookie"}
    return Response(text, 200, headers | {"Content-Disposition": f"{disposition}; filename={name}"}, "text/plain")


@blueprint.get("/replay/doctest.txt")
def doctest() -> Response:
    return _text("doctest.txt", game_doctest(*_game()))


@blueprint.get("/exercise/tests.txt")
def tests() -> Response:
    seed = link_number("seed")
    if seed is None:
        return see_other(url("exercise.tests", seed=new_seed(), download=1 if link_switch("download") else None))
    return _text("tests.txt", marking_doctest(seed))
