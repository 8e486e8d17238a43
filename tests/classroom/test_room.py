"""A class's rules, with no store and no pages."""

import pytest

from webapp.classroom.room import MAX_PUPILS, Barrier, Crossed, Room, Shut
from webapp.content.lessons import Plan, StepPlan


def room_of(*screens):
    steps = tuple(StepPlan(screen.partition("/")[2], screen) for screen in screens)
    return Room.opened("CDF347", "hash", Plan("Mine", steps).dumps(), "en")


def test_a_pupil_holds_as_many_cards_as_the_screen_shows():
    room = room_of("why/nine", "class/play")
    pupil = room.admit([])
    assert [room.game(pupil, step).size for step in room.lesson.steps] == [9, 10]


def test_a_screen_holds_back_what_it_would_give_away_in_any_order():
    room = room_of("teaser/totals", "teaser/card")
    room.reveal("totals")
    assert not room.may_recap(room.current)
    room.reveal("card")
    assert room.may_recap(room.current)


def test_answers_are_kept_as_ids():
    room = room_of("class/predict", "teaser/card")
    pupil = room.admit([])
    room.answer(pupil, "predict", "It depends")
    room.answer(pupil, "card", " jack of clubs")
    assert [pupil.answer(step) for step in room.lesson.steps] == ["it-depends", "JC"]


def test_each_spell_of_own_pace_starts_where_the_class_is():
    room = room_of("class/predict", "class/play", "class/exit")
    pupil = room.admit([])
    room.switch("own_pace", True)
    room.walk(pupil, "play")
    room.switch("own_pace", True)
    assert room.step_of(pupil).slug == "play"
    room.switch("own_pace", False)
    with pytest.raises(Crossed):
        room.walk(pupil, "exit")
    room.go("exit")
    room.switch("own_pace", True)
    assert room.step_of(pupil).slug == "exit"


@pytest.mark.parametrize(
    ("switch", "seated", "barrier"),
    [("ended", 0, Barrier.ENDED), ("locked", 0, Barrier.LOCKED), ("paused", MAX_PUPILS, Barrier.FULL)],
)
def test_who_is_turned_away(switch, seated, barrier):
    room = room_of("class/play")
    room.switch(switch, True)
    with pytest.raises(Shut) as shut:
        room.admit(list(map(str, range(seated))))
    assert shut.value.barrier == barrier
