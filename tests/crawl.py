"""A visitor who goes everywhere: presses each kind of link and button, and sits through each lesson."""

from collections import Counter, deque
from functools import partial
from urllib.parse import urlsplit

from tests.states import PATHS
from tests.visitor import Visitor
from webapp.content.gallery import entries
from webapp.content.lessons import lessons
from webapp.content.repertoire import REPERTOIRE

STARTS = [
    *PATHS,
    *(f"/{name}" for name in entries() if name.startswith(("why/", "teaser/"))),
    *(f"/perform/{name}" for name in REPERTOIRE),
]
REPEATS = 12  # How often one control of one kind of page is pressed.


def crawl(app, prefix="", headers=None):
    """Yield every page that is reached."""
    visitor = Visitor(app)
    visitor.client.environ_base.update(headers or {})
    queue, pressed = deque(partial(visitor.get, prefix + path) for path in STARTS), Counter()
    while queue:
        page = queue.popleft()()
        if page.response.mimetype != "text/html":
            continue
        yield page
        family = urlsplit(page.url).path.removeprefix(prefix).split("/")[1:3]
        if family[0] == "class":
            continue
        for control in page.all("main :is(a[href^='/'], form button:not([type=button]))"):
            kind = control.get("id", "").rstrip("0123456789HCDSAJQK") or " ".join(control.get("class", []))
            target = urlsplit(control.get("href", "")).path
            key = (*family, kind, target, control.get("name"))
            pressed[key] += 1
            if pressed[key] <= (REPEATS if control.get("id") == "next" else 1):
                queue.append(partial(page.activate, control))
    for name, lesson in lessons().items():
        yield from _sit_through(visitor, prefix, name, lesson)


def _sit_through(teacher, prefix, name, lesson):
    teacher.get(prefix + "/teach")
    controls = teacher.post(prefix + "/class", {"lesson": name})
    path = urlsplit(controls.url).path.removesuffix("/teach")
    pupil = Visitor(teacher.client.application)
    pupil.client.environ_base.update(teacher.client.environ_base)
    yield from (controls, pupil.get(path), pupil.post(path + "/join"))
    for name in ("projector", "key", "preview", "plan"):
        yield teacher.get(f"{path}/{name}")
    for step in lesson.steps:
        for fields in ({"go": step.slug}, {"reveal": step.slug, "show_tally": 1}):
            yield teacher.post(path + "/teach", fields)
            yield pupil.post(path, {"step": step.slug, "answer": "5"})
            yield teacher.get(path + "/projector")
    yield teacher.post(path + "/teach", {"ended": 1})
    yield from (pupil.get(path), teacher.get(path + "/projector"), teacher.get(prefix + "/teach"))
