"""Screens that are made for a class: watching, voting, playing together and going home."""

from dataclasses import replace

from webapp.content.pictures import TakeHome, Wall
from webapp.content.playing import Playing, own_cards, predicted
from webapp.content.questions import DEPENDS, Choice, OwnWords, counts
from webapp.content.repertoire import REPERTOIRE
from webapp.content.screens import HUMMER, Cards, Notes, Screen, Setting, screen
from webapp.content.wording import in_words
from webapp.language import _, capital
from webapp.tricks.moves import FINISH


@screen("class/watch")
def _watch(setting: Setting) -> Screen:
    own = own_cards(setting)
    cards = replace(own, offers=(*own.offers, FINISH), packet="board")
    if own.trick:
        ask = _("Write “{ending}” on a paper and hide it. Let the room make every choice.", ending=predicted(setting))
        mistakes = _("Thinking that you steered the choices. Start over, and let a doubter choose.")
        return Screen(_("Watch closely"), cards=cards, notes=Notes(4, ask, mistakes))
    ask = _(
        "Write “{half}” on a paper and hide it. Let the room call four or five cuts, press Finish, then show the "
        "paper.",
        half=in_words(setting.size // 2),
    )
    return Screen(
        _("Watch closely"),
        _("Turn two. Cut anywhere. You call the cuts."),
        cards=cards,
        notes=Notes(4, ask, _("Turning the two cards one at a time. They go over together, so they also swap places.")),
        text_alone=_("Turn two, and tap a card to cut. Repeat, then press Finish."),
    )


def _predict_who() -> Screen:
    choices = {"nobody": _("Nobody"), "some": _("Some of us"), "everyone": _("Everyone")}
    notes = Notes(
        3,
        _("Was that luck? Take a vote, and get one reason from each side. Don't say who is right."),
        _("“Some of us, because we all choose differently.” Ask which choice could change the ending."),
    )
    question = Choice(_("Who will it work for?"), choices=choices)
    return Screen(_("Predict"), _("Next you try it with your own cards."), question=question, notes=notes)


@screen("class/predict")
def _predict(setting: Setting) -> Screen:
    if setting.trick != HUMMER:
        return _predict_who()
    low, high = setting.size // 2 - 1, setting.size // 2 + 1
    choices = {
        f"fewer-than-{low}": _("Fewer than {count}", count=low),
        **counts(low, low + 1, high),
        f"more-than-{high}": _("More than {count}", count=high),
        DEPENDS: _("It depends"),
    }
    return Screen(
        _("Predict"),
        _("Next you will each mix {many} cards of your own.", many=in_words(setting.size)),
        text_alone=_("Next you will mix {many} cards of your own.", many=in_words(setting.size)),
        question=Choice(_("How many of yours will end face up?"), choices=choices),
        notes=Notes(
            3,
            _("Was that luck? Take a vote, and get one reason from each side. Don't say who is right."),
            _("“About half, because it's random.” Ask whether they mean about half or exactly half."),
        ),
    )


@screen("class/play")
def _play(setting: Setting) -> Screen:
    if setting.trick != HUMMER:
        recipe = REPERTOIRE[setting.trick]
        ask = [_("Real cards work just as well."), _(recipe.take), *(_(cue.real) for cue in recipe.acts if cue.unseen)]
        notes = Notes(5, " ".join(ask), _("Copying a neighbour. The more their choices differ, the better the wall."))
        return Screen(_("Everyone plays"), cards=own_cards(setting), done=_("I'm ready"), notes=notes)
    return Screen(
        _("Everyone plays"),
        _("Turn two, tap a card to cut, and repeat. Make yours unlike your neighbour's."),
        text_alone=_("Turn two, tap a card to cut, and repeat. Make a real mess."),
        cards=Cards(setting.size),
        done=_("I've mixed enough"),
        notes=Notes(
            5,
            _(
                "Who has the most cards face up right now? Who has the fewest? Real packets of {many} work just as "
                "well.",
                many=in_words(setting.size),
            ),
            _("Stopping after one round. Ask for at least five, with some odd cuts."),
        ),
    )


@screen("class/wall")
def _wall(setting: Setting) -> Screen:
    notes = Notes(
        4,
        _("Are any two rows the same? Count down from three and reveal. Then ask what they notice."),
        _("“The computer is cheating.” Replay one pupil's run, or repeat it with real cards."),
    )
    if setting.trick != HUMMER:
        cues = REPERTOIRE[setting.trick].acts[Playing(own_cards(setting), 0).last_free + 1 :]
        text = " ".join(_(cue.say) for cue in cues) or _("Now spread out the pile.")
        return Screen(_("The wall"), text, Wall(predicted(setting)), notes=notes)
    return Screen(_("The wall"), _("Now turn over every second card."), Wall(), notes=notes)


@screen("class/exit")
def _exit(setting: Setting) -> Screen:
    if setting.trick != HUMMER:
        notes = Notes(4, _(REPERTOIRE[setting.trick].secret), _("“It worked for all of us.” That isn't a reason."))
        return Screen(_("Exit question"), question=OwnWords(_("Why does the trick always work?")), notes=notes)
    size = 2 * setting.size + 4
    half = in_words(size // 2)
    return Screen(
        _("Exit question"),
        question=OwnWords(_("A friend does the trick with {size} cards. How many end face up, and why?", size=size)),
        notes=Notes(
            4,
            _("Look for {half}, and for a reason that covers turning two, even cuts and odd cuts.", half=half),
            _(
                "“{before}”, or “{half}, because it's half”, with no reason why it stays half.",
                before=capital(in_words(setting.size // 2)),
                half=half,
            ),
        ),
    )


@screen("class/perform")
def _perform(setting: Setting) -> Screen:
    notes = Notes(
        1,
        _("Perform it for someone at home. Can you explain it so that they believe you?"),
        _("Telling the prediction first. Write it down and hide it."),
    )
    link = TakeHome("perform.send", {"trick": setting.trick})
    return Screen(_("Take it home"), _("Read somebody's mind tonight."), link, notes=notes)


@screen("class/new-puzzle")
def _new_puzzle(setting: Setting) -> Screen:
    notes = Notes(
        1,
        _("Solve it the same way: the pack, the swap, the bars, the sieve."),
        _("Reusing today's numbers. The rules are different."),
    )
    link = TakeHome("teaser.new", {"level": 1})
    return Screen(_("Take it home"), _("A new puzzle for each of you."), link, notes=notes)


# Importing this enters the rest of the class's screens, after those above.
from webapp.content import investigations  # noqa: E402, F401
