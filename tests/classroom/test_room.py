"""A class's rules, with no store and no pages."""

import pytest

from webapp.classroom.pupil import new_ticket, read_seat_code, seat_code
from webapp.classroom.room import MAX_PUPILS, Barrier, Crossed, Room, Shut, read_label
from webapp.content.lessons import Plan, StepPlan
from webapp.errors import Refusal


def room_of(*screens, homework=False, **setting):
    steps = tuple(StepPlan(screen.partition("/")[2], screen) for screen in screens)
    room = Room.opened("CDF347", "hash", Plan("Mine", steps, **setting).dumps(), "en")
    room.homework = homework
    return room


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


@pytest.mark.parametrize(("homework", "first"), [(True, "900"), (False, "910")])
def test_only_homework_keeps_the_first_try(homework, first):
    room = room_of("teaser/pack", homework=homework)
    pupil = room.admit([])
    for typed in ("900", "905", "910"):
        room.answer(pupil, "pack", typed)
    assert (pupil.replies["pack"]["first"], pupil.replies["pack"]["answer"]) == (first, "910")
    assert room.is_marked(pupil, room.current) == homework


def test_homework_takes_no_notice_of_the_projector():
    room = room_of("teaser/pack", "teaser/swap", homework=True)
    room.go("swap")
    room.reveal("swap")
    pupil = room.admit([])
    assert room.step_of(pupil).slug == "pack"
    assert room.is_asking(pupil, "pack")


def test_an_answer_is_shown_only_after_a_try_and_then_takes_no_more():
    room = room_of("teaser/pack", homework=True)
    pupil = room.admit([])
    with pytest.raises(Crossed):
        room.show(pupil, "pack")
    room.answer(pupil, "pack", "1")
    room.show(pupil, "pack")
    with pytest.raises(Crossed):
        room.answer(pupil, "pack", "910")
    assert pupil.answer(room.current) == "1"


def test_at_their_own_pace_a_pupil_reveals_their_part_of_the_wall_and_nothing_else():
    room = room_of("class/wall", "why/mats")
    pupil = room.admit([])
    with pytest.raises(Crossed):
        room.show(pupil, "wall")
    room.switch("own_pace", True)
    room.show(pupil, "wall")
    assert room.is_revealed_to(pupil, room.current)
    room.answer(pupil, "mats", "5")
    with pytest.raises(Crossed):
        room.show(pupil, "mats")
    room.switch("own_pace", False)
    assert not room.is_revealed_to(pupil, room.current)


def test_verdicts_are_given_one_at_a_time_and_the_first_try_is_the_first_whole_set():
    room = room_of("class/break", homework=True)
    pupil, step = room.admit([]), room.current
    for part in ("f1-spoils", "t3-safe"):
        room.answer(pupil, "break", part)
        assert not room.is_marked(pupil, step)
    for part in ("t4-safe", "t3-spoils"):
        room.answer(pupil, "break", part)
    assert pupil.replies["break"]["first"] == "t3-safe.t4-safe.f1-spoils"
    assert pupil.is_right(step)


@pytest.mark.parametrize("text", ["", "t2-safe", "t3-maybe", "t3-safe..", "safe"])
def test_only_verdicts_on_the_new_moves_are_taken(text):
    room = room_of("class/break")
    with pytest.raises(Refusal):
        room.answer(room.admit([]), "break", text)


def test_a_first_name_is_taken_only_when_asked_for_and_never_replaces_a_label():
    room = room_of("class/play")
    pupil = room.admit([])
    room.give_name(pupil, "Early")
    room.switch("ask_names", True)
    for typed in (" Zoë\0\n B ", "Later"):
        room.give_name(pupil, typed)
    assert pupil.label == "Zoë B"
    with pytest.raises(Refusal, match="31 characters"):
        read_label("x" * 31)


def test_the_take_home_link_is_found_wherever_it_is():
    assert room_of("class/perform", "class/invent").take_home.page == "perform.send"
    assert room_of("class/invent").take_home is None


@pytest.mark.parametrize("ticket", [new_ticket(), "0123456789abcdef" * 2], ids=["ticket", "token"])
def test_a_seat_code_is_read_as_typed_or_pasted(ticket):
    code = seat_code("CDF347", ticket)
    for typed in (code, code.lower().replace("-", " "), f"http://school.test/join/{code}."):
        assert read_seat_code(typed) == ("CDF347", ticket)
    assert read_seat_code(code[:-1]) is read_seat_code("CDF347") is None
