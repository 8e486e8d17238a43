"""A live class, for its teacher: the controls and the projector's window."""

from dataclasses import dataclass

from webapp.classroom.room import Pupil
from webapp.content.questions import OwnWords
from webapp.language import _, pgettext
from webapp.web import polls
from webapp.web.links import address
from webapp.web.models.parts import BACK_KEYS, ONWARD_KEYS, Control
from webapp.web.models.results import ForTeacher
from webapp.web.models.showing import Showing
from webapp.web.pages import View


@dataclass
class PrivateLink(View):
    template = "class/key.html"

    path: str
    key: str
    offer: str  # On the second device, what the link lets it do.
    code: str = ""  # Of the one class that it is for.
    shares: bool = False  # The second device has no key of its own, so it will open its classes with this one.

    @property
    def link(self) -> str:
        return address(self.path, [("key", self.key)])


@dataclass
class Row:
    """One pupil in the teacher's register."""

    seat: int
    name: str
    label: str
    place: str
    answered: bool
    answer: str


class Paced(Showing):
    """A page from which the teacher moves the lesson on."""

    @property
    def seen(self) -> str:
        return polls.seen(self.room)

    @property
    def screen_id(self) -> str:
        room = self.room
        return f"{room.step} {self.revealed} {room.show_code} {room.ended} {room.spotlight}"

    @property
    def pacing(self) -> list[Control]:
        """Each button names the state that it wants, so a repeated or crossed press does no harm."""
        room, step = self.room, self.step
        before, following = room.lesson.beside(step, -1), room.lesson.beside(step, 1)

        def back(name: str, value: object, off: bool) -> Control:
            return Control("previous", _("Back"), "", name, value, keys=BACK_KEYS, off=off, repeats=name == "frame")

        def onward(text: str, name: str, value: object, off: bool = False) -> Control:
            return Control("next", text, "", name, value, "primary", ONWARD_KEYS, off, repeats=name == "frame")

        if room.ended or room.homework:
            return []
        if room.show_code:
            return [onward(_("Back to the lesson") if before else _("Start the lesson"), "show_code", 0)]
        if self.run and self.frame:
            frame, last = self.frame.game.count, len(self.run.done)
            return [
                back("frame", max(frame - 1, 0), not frame),
                onward(_("Next move"), "frame", min(frame + 1, last), frame == last),
                Control("last", pgettext("step", "Last"), name="frame", value=last),
                Control("spotlight", _("Close the replay"), name="spotlight", value=0),
            ]
        previous = back("go", (before or step).slug, not before)
        if step.screen.has_secret and not self.revealed:
            skip = [Control("skip", _("Skip"), name="go", value=following.slug, look="quiet")] if following else []
            return [previous, onward(_("Reveal"), "reveal", step.slug), *skip]
        hide = [Control("hide", _("Hide again"), name="hide", value=step.slug, look="quiet")] * step.screen.has_secret
        return [previous, onward(_("Next"), "go", (following or step).slug, not following), *hide]


class Projector(Paced):
    template = "class/projector.html"

    @property
    def shows_way_in(self) -> bool:
        return not (self.room.locked or self.room.ended or self.room.show_code)

    @property
    def clicker(self) -> list[Control]:
        return [control for control in self.pacing if control.keys or control.id == "spotlight"]


class Controls(ForTeacher, Paced):
    template = "class/controls.html"
    live = True

    @property
    def head_count(self) -> str:
        if not (self.step.screen.done or self.step.screen.question):
            return _("{count} in", count=len(self.pupils))
        done = sum(pupil.has_answered(self.step) for pupil in self.pupils)
        return _("{count} in, {done} done", count=len(self.pupils), done=done)

    @property
    def written(self) -> bool:
        return isinstance(self.step.screen.question, OwnWords)

    @property
    def can_project(self) -> bool:
        return bool(self.step.screen.cards or self.step.screen.is_wall)

    @property
    def register(self) -> list[Row]:
        room, question = self.room, self.step.screen.question

        def row(pupil: Pupil) -> Row:
            answer = pupil.answer(self.step)
            place = _("step {number}", number=room.step_of(pupil).number) if room.own_pace else ""
            shown = question.show(answer) if question and answer is not None else ""
            return Row(
                pupil.seat, self.names[pupil.name], self.label(pupil), place, pupil.has_answered(self.step), shown
            )

        return [row(pupil) for pupil in self.pupils]
