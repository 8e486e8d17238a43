import pytest

from webapp.chance import Chance
from webapp.content.performance import scenes, seal, unseal
from webapp.content.three_acts import REPERTOIRE, read_repertoire
from webapp.errors import Malformed
from webapp.tricks.moves import after

FIFTH = """
[aces]
title = "Aces"
blurb = "Four aces"
size = 12
include = "AH.AC.AD.AS"
special = { like = "A?" }
mix = "t2.t4.cut"
claim = "apart"
take = "Take twelve cards, with the aces among them."
secret = "Parity."
setup = [{ moves = "sort", say = "A mess." }]
finish = [{ moves = "even", say = "Deal." }]
"""
RECIPES = REPERTOIRE | read_repertoire(FIFTH)


@pytest.mark.parametrize("name", RECIPES)
def test_every_trick_ends_as_claimed_with_its_special_cards_showing(name):
    for seed in range(100):
        chance = Chance(seed)
        routine = RECIPES[name].routine(chance)
        trick = routine.trick
        mixing = [chance.pick(trick.choices()) for _ in range(seed % 25)]
        assert trick.claim.holds(after(trick.cards, trick.moves(mixing)))
        showing = {card for card in scenes(routine, mixing, False)[-1].game.packet if card.isupper()}
        assert showing == trick.claim.named if trick.claim.named else len(showing) == trick.claim.count


def test_the_packets_are_as_described():
    tricks = {name: recipe.routine(Chance(7)).trick for name, recipe in REPERTOIRE.items()}
    assert all(card.islower() for trick in tricks.values() for card in trick.cards)
    baby = tricks["baby-hummer"]
    assert (baby.setup, baby.finish) == (["c1", "f1"], ["f1", "c1", "c1", "f1"])
    assert baby.claim.named == {baby.cards[-1].upper()}
    assert [card[-1] in "hd" for card in tricks["red-black"].cards] == [True, False] * 9
    assert tricks["royal"].claim.named == {"10S", "JS", "QS", "KS", "AS"}


def test_a_sealed_trick_opens_only_when_whole():
    trick = REPERTOIRE["royal"].routine(Chance(1)).trick
    sealed = seal(trick)
    assert unseal(sealed) == trick
    for length in range(len(sealed)):
        with pytest.raises(Malformed, match="cut short"):
            unseal(sealed[:length])
