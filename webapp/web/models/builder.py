"""The builder's three screens: a lesson's outline, the gallery, and one step."""

from dataclasses import dataclass, field

from markupsafe import Markup

from webapp.content import editing
from webapp.content.gallery import entries, families, suited
from webapp.content.lessons import MAX_STEPS, SIZES, Plan, StepPlan
from webapp.content.own import Kind, kinds
from webapp.content.repertoire import REPERTOIRE
from webapp.content.screens import HUMMER, Notes, Screen
from webapp.language import _
from webapp.web import editor
from webapp.web.links import url
from webapp.web.models.previews import preview
from webapp.web.models.teaser import Solver
from webapp.web.pages import Form, View
from webapp.web.plans import Linked, ready

NEARLY_FULL = 0.8


@dataclass
class Draft:
    """A lesson that is being edited. The browser remembers the latest plan under the draft's `name`."""

    linked: Linked
    name: str

    @property
    def plan(self) -> Plan:
        return self.linked.lesson.plan

    def address(self, **screen: object) -> str:
        return url("builder.show", draft=self.name, **screen, plan=self.linked.sealed)

    @property
    def finished(self) -> str:
        return self.linked.url("lessons.plan", draft=self.name)

    def screen(self, step: StepPlan) -> Screen | None:
        return next((each.screen for each in self.linked.lesson.steps if each.slug == step.slug), None)

    def title(self, step: StepPlan) -> str:
        screen = self.screen(step)
        return screen.title if screen else entries()[step.screen].make(suited(step.screen, self.plan.setting)).title

    @property
    def nearly_full(self) -> int:
        """How full the link is, in per cent, once that is worth saying."""
        return min(100, int(100 * fullness)) if (fullness := self.linked.fullness) >= NEARLY_FULL else 0


@dataclass
class Row:
    slug: str
    title: str
    number: int  # From 1, or 0 if the step doesn't suit the lesson's setting.
    detail: str
    spoils: list[str]


@dataclass
class Dropped:
    title: str
    place: int
    sealed: str  # The plan that still has it.


@dataclass
class Outline(View):
    template = "teach/outline.html"
    sizes = tuple(zip(SIZES, SIZES, strict=True))

    draft: Draft
    form: Form = field(default_factory=Form)
    at: str = ""  # The step that was just added or changed.
    dropped: Dropped | None = None

    def __post_init__(self) -> None:
        draft, plan = self.draft, self.draft.plan
        self.form.typed = editor.outline_boxes(plan) | dict(self.form.typed)
        self.tricks = {name: _(recipe.title) for name, recipe in REPERTOIRE.items()}
        self.fixed_size = 0 if plan.trick == HUMMER else REPERTOIRE[plan.trick].size
        self.rules = Solver(self.form).fields
        self.starts = [] if plan.steps else ready()
        self.spoilers = plan.spoilers()
        numbers = {step.slug: step.number for step in draft.linked.lesson.steps}
        self.rows = [
            Row(
                step.slug,
                draft.title(step),
                numbers.get(step.slug, 0),
                step.own.prompt or step.own.text if step.own else "",
                [draft.title(later) for early, later in self.spoilers if early is step],
            )
            for step in plan.steps
        ]

    def refuses(self, *names: str) -> bool:
        return any(name in self.form.errors for name in names)


@dataclass
class Offer:
    name: str
    title: str
    minutes: int
    detail: str
    preview: Markup
    used: bool
    suits: bool


@dataclass
class Gallery(View):
    template = "teach/gallery.html"

    draft: Draft
    refusal: str = ""

    def __post_init__(self) -> None:
        plan = self.draft.plan
        self.kinds, self.most, self.full = kinds(), MAX_STEPS, len(plan.steps) >= MAX_STEPS
        self.shelves: dict[str, list[Offer]] = {family: [] for family in families()}
        self.headings = families()
        for name, entry in entries().items():
            setting = suited(name, plan.setting)
            screen, used = entry.make(setting), any(step.screen == name for step in plan.steps)
            detail = screen.text if name in editing.GOING_HOME else ""  # These share a title.
            picture = preview(setting, StepPlan("only", name))
            offer = Offer(name, screen.title, screen.notes.minutes, detail, picture, used, setting == plan.setting)
            self.shelves[name.partition("/")[0]].append(offer)


@dataclass
class StepEditor(View):
    template = "teach/step.html"
    most, choices = editor.WORDS, editor.CHOICES

    draft: Draft
    slug: str
    screen: str
    kind: Kind | None
    form: Form
    saved: StepPlan | None = None

    @classmethod
    def of(cls, draft: Draft, step: StepPlan) -> "StepEditor":
        form = Form(editor.step_boxes(draft.plan, step))
        return cls(draft, step.slug, step.screen, step.own.kind if step.own else None, form, step)

    @classmethod
    def new(cls, draft: Draft, kind: Kind) -> "StepEditor":
        form = Form({"minutes": str(Notes().minutes), "place": str(editing.last_place(draft.plan) + 1)})
        return cls(draft, editing.free_slug(draft.plan, kind), "", kind, form)

    @property
    def heading(self) -> str:
        return kinds()[self.kind][0] if self.kind else self.draft.title(editing.find(self.draft.plan, self.slug))

    @property
    def action(self) -> str:
        which = {"step": self.slug} if self.saved else {"new": self.kind}
        return url("builder.save_step", draft=self.draft.name, **which)

    @property
    def places(self) -> dict[int, str]:
        others = [self.draft.title(step) for step in self.draft.plan.steps if step.slug != self.slug]
        return dict(enumerate([_("At the start"), *(_("After “{title}”", title=title) for title in others)], 1))

    @property
    def preview(self) -> Markup | None:
        return preview(self.draft.plan.setting, self.saved) if self.saved else None

    def holds(self, *names: str) -> bool:
        """Whether a drawer with these boxes has anything to show."""
        return any(self.form.typed.get(name) or name in self.form.errors for name in names)
