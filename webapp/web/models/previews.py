"""A step as the projector first shows it, with nothing left that can be pressed, or found by a script."""

import re

from flask import get_template_attribute
from markupsafe import Markup

from webapp.chance import Chance
from webapp.content.lessons import Plan, StepPlan, load
from webapp.content.playing import Playing
from webapp.content.screens import Cards, Setting
from webapp.language import cached
from webapp.tricks.game import Game, random_packet
from webapp.web.links import absolute, url
from webapp.web.models.present import Slide
from webapp.web.plans import OWN, Linked

# Escaped text has no "<", so these meet only our own tags.
_TAG = re.compile(r"<(/?)(\w+)([^<>]*)")
_LIVE = re.compile(r'\s(id|name|role|tabindex|(aria|data|hx)-[a-z-]+)(="[^"]*")?(?=\s|/?$)')
_STILL = {"a": "span", "button": "span", "header": "div", "h1": "h3"}


def preview(setting: Setting, step: StepPlan) -> Markup:
    plan = Plan("", (step,), size=setting.size, rules=setting.rules, trick=setting.trick, own=True)
    return _drawn(plan.dumps(), absolute(url("table.index")))


@cached(256)
def _drawn(plan: str, site: str) -> Markup:
    """A take-home link shows the `site`."""
    lesson = load(plan)
    step = lesson.steps[0]
    slide = Slide(Linked(OWN, lesson), step, False, _fresh(step.screen.cards) if step.screen.cards else None)
    return Markup(_TAG.sub(_stilled, str(get_template_attribute("macros/stage.html", "stage")(slide.stage))))


def _fresh(cards: Cards) -> Game | Playing:
    if cards.trick:
        return Playing(cards, cards.size)
    return Game.of(random_packet(cards.size, Chance(cards.size)), cards.opening)


def _stilled(tag: re.Match[str]) -> str:
    end, name, attributes = tag.groups()
    if name == "button":
        attributes = attributes.replace('class="', 'class="button ')
    return f"<{end}{_STILL.get(name, name)}{_LIVE.sub('', attributes)}"
