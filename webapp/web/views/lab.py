"""The lab: build a trick and have it proved or refuted. The address always holds the whole workbench."""

from flask import Blueprint, Response, request

from webapp.errors import Refusal
from webapp.web.edits import edited, word_boxes
from webapp.web.links import url
from webapp.web.models.lab import Lab
from webapp.web.pages import Form, from_htmx, render, see_other
from webapp.web.workbench import ADD, NOTATION, Workbench

blueprint = Blueprint("lab", __name__, url_prefix="/lab")

SENDS = {"perform": "perform.send", "crib": "perform.crib"}
LEADING = ("open", "add", "act", "setup", "claim")  # Buttons that lead to another part of the list.
BESIDE = {"go": "trial", "solve": "fault"}  # Where the others show their result.


@blueprint.get("")
def index() -> Response:
    view = Lab(Workbench.of_request())
    return render(view, 400 if view.errors else 200)


@blueprint.get("/edit")
def edit() -> Response:
    """Fold the form into the workbench. Under htmx the reply is the page itself, which saves a round trip."""
    args, before, form = request.args, Workbench.of_request(), Form(request.args)
    try:
        bench = edited(before, args, form)
    except Refusal as refusal:
        if not (box := next((name for name in ("acts", *word_boxes(before)) if name in args), None)):
            raise
        bench, form.errors[box] = before, str(refusal)
    verb = args.get("do", "").partition(".")[0]
    if not form.errors and not from_htmx() and verb not in SENDS:
        place = "trial" if "move" in args else BESIDE.get(verb, f"part-{bench.open}" if bench.open else "bench")
        return see_other(f"{bench.link()}#{place}")

    # A part that closes keeps the focus. When it has gone, the focus goes to where acts are added.
    focus = bench.open or (before.open if verb == "open" else ADD * (verb == "act"))
    view = Lab(bench, form if form.errors else Form(), focus if verb in LEADING and not form.errors else "")
    if verb in SENDS and view.can_send and not form.errors:
        there = url(SENDS[verb], sealed=view.sealed)
        return Response(headers={"HX-Redirect": there}) if from_htmx() else see_other(there)
    response = render(view, form.status)
    # Back undoes a change to the trick. Typing would make too many of those.
    undoable = bench.draft.notation != before.draft.notation and before.open != NOTATION
    response.headers["HX-Push-Url" if undoable else "HX-Replace-Url"] = bench.link()
    return response
