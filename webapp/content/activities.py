"""Screens that are made for a class: watching, voting, playing together and going home."""

from webapp.content.pictures import TakeHome, Wall
from webapp.content.questions import DEPENDS, Choice, OwnWords, counts
from webapp.content.screens import Cards, Notes, Screen, Setting, screen
from webapp.content.wording import in_words
from webapp.language import _, capital
from webapp.tricks.moves import ANY_CUT, FINISH, TURN_TWO, parse


@screen("class/watch")
def _watch(setting: Setting) -> Screen:
    notes = Notes(
        4,
        _(
            "Write “{half}” on a paper and hide it. Let the room call four or five cuts, press Finish, then show the "
            "paper.",
            half=in_words(setting.size // 2),
        ),
        _("Turning the two cards one at a time. They go over together, so they also swap places."),
    )
    cards = Cards(setting.size, (TURN_TWO, ANY_CUT, FINISH), packet="board")
    return Screen(_("Watch closely"), _("Turn two. Cut anywhere. You call the cuts."), cards=cards, notes=notes)


@screen("class/predict")
def _predict(setting: Setting) -> Screen:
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
        question=Choice(_("How many of yours will end face up?"), choices=choices),
        notes=Notes(
            3,
            _("Was that luck? Take a vote, and get one reason from each side. Don't say who is right."),
            _("“About half, because it's random.” Ask whether they mean about half or exactly half."),
        ),
    )


@screen("class/play")
def _play(setting: Setting) -> Screen:
    return Screen(
        _("Everyone plays"),
        _("Turn two, tap a card to cut, and repeat. Make yours unlike your neighbour's."),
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
    return Screen(_("The wall"), _("Now turn over every second card."), Wall(), notes=notes)


@screen("class/break", gives_away=["class/wall"])
def _break(setting: Setting) -> Screen:
    offers = (TURN_TWO, *map(parse, ("t3", "t4", "f1")), ANY_CUT, FINISH)
    return Screen(
        _("Try to break it"),
        _("Here are some new moves. Which ones spoil the ending?"),
        cards=Cards(setting.size, offers, packet="spare"),
        notes=Notes(
            6,
            _("Turning four is safe. Turning three, or one, is not. What do the safe numbers have in common?"),
            _("Calling a move safe after one lucky run. One failure settles it; a hundred successes don't."),
        ),
    )


@screen("class/exit")
def _exit(setting: Setting) -> Screen:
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
    return Screen(_("Take it home"), _("Read somebody's mind tonight."), TakeHome("perform.send"), notes=notes)


@screen("class/new-puzzle")
def _new_puzzle(setting: Setting) -> Screen:
    notes = Notes(
        1,
        _("Solve it the same way: the pack, the swap, the bars, the sieve."),
        _("Reusing today's numbers. The rules are different."),
    )
    link = TakeHome("teaser.new", {"level": 1})
    return Screen(_("Take it home"), _("A new puzzle for each of you."), link, notes=notes)
