import pytest

from webapp.errors import Malformed
from webapp.typed import read_card, read_number


@pytest.mark.parametrize("typed", [" 1050 ", "1050.0", "1,050", "1 050", "1\u202f050", "１０５０", "= 1050 points."])
def test_numbers_as_people_type_them(typed):
    assert read_number(typed) == 1050


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ("1.050", "decimal or thousands"),
        ("1.000", "decimal or thousands"),
        ("10,5", "not a whole"),
        ("10²", "not a whole"),
        ("", "Type a"),
    ],
)
def test_doubtful_numbers_are_never_guessed(typed, message):
    with pytest.raises(Malformed, match=message):
        read_number(typed)


@pytest.mark.parametrize(
    "typed", ["jack of clubs", "The Jack of Clubs.", "J♣", "j ♣️", "♣J", "jc", "Jc", "J club", "11C"]
)
def test_cards_as_people_type_them(typed):
    assert read_card(typed) == "JC"


@pytest.mark.parametrize(
    ("typed", "number"), [("٩١٠", 910), ("thirty-six", 36), ("Thirty six.", 36), ("nine hundred and ten", 910)]
)
def test_numbers_in_other_digits_and_in_words(typed, number):
    assert read_number(typed) == number
