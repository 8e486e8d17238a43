import random
import zlib
from base64 import urlsafe_b64encode
from dataclasses import replace

import pytest

from webapp.chance import Chance
from webapp.content.performance import ending, example, stars_of_the_show
from webapp.content.repertoire import REPERTOIRE, read_repertoire
from webapp.content.script import MAX_LINE, MAX_TITLE, Script, default_words, seal, unseal
from webapp.errors import Illegal, Malformed, Refusal
from webapp.sealing import seal_text, unseal_text
from webapp.tricks.run import random_run
from webapp.tricks.trick import Trick

ANOTHER = """
[aces]
title = "Aces"
blurb = "Four aces"
size = 12
include = "AH.AC.AD.AS"
special = { like = "A?" }
claim = "apart"
take = "Take twelve cards, with the aces among them."
secret = "Parity."
acts = [{ act = "sort", unseen = true }, { act = "mix.t2.t4.cut" }, { act = "do.even", say = "Deal." }]
"""
RECIPES = REPERTOIRE | read_repertoire(ANOTHER)


@pytest.mark.parametrize("name", RECIPES)
def test_every_trick_ends_as_claimed_with_its_stars_hidden_and_then_showing(name):
    for seed in range(40):
        script = RECIPES[name].script(chance := Chance(seed))
        for run in (random_run(script.trick, chance), example(script)):
            assert run.works
            for showing in (False, True):
                game = ending(run, showing)
                assert run.claim.holds(game.packet)
                assert all(card.isupper() == showing for card in game.packet if card.upper() in stars_of_the_show(run))


def test_the_routines_are_as_described():
    tricks = {name: recipe.trick(Chance(7)) for name, recipe in REPERTOIRE.items()}
    acts = {name: " ".join(map(str, trick.acts)) for name, trick in tricks.items()}
    assert all(card.islower() for trick in tricks.values() for card in trick.cards)
    assert acts["baby-hummer"] == "look4 do.c1 do.f1 mix.t2.cut do.f1.c1 do.c1 do.f1"
    assert acts["four-aces"] == "do.f3-8-9-14 fold4"
    assert [place for place, card in enumerate(tricks["four-aces"].cards, 1) if card[0] == "a"] == [1, 6, 11, 16]
    assert acts["twenty"] == f"{tricks['royal'].acts[0]} deal2 deal4 fold5.any"
    assert acts["eighteen"] == "mix.t2.cut do.f1 look1 mix.t2.cut do.piles"
    for name in ("red-black", "eighteen"):
        assert [card[-1] in "hd" for card in tricks[name].cards] == [True, False] * 9
    assert tricks["royal"].claim.named == tricks["twenty"].claim.named == {"10S", "JS", "QS", "KS", "AS"}


@pytest.mark.parametrize("name", REPERTOIRE)
def test_a_sealed_script_opens_only_when_whole(name):
    script = REPERTOIRE[name].script(Chance(1))
    sealed = seal(script)
    assert unseal(sealed) == script
    for length in range(len(sealed)):
        with pytest.raises(Malformed, match="cut short"):
            unseal(sealed[:length])


def test_empty_words_mean_the_defaults_and_only_fixed_moves_can_be_secret():
    trick = REPERTOIRE["four-aces"].trick(Chance(1))
    script = Script(trick, patter=["Watch."], secret=frozenset({0, 1, 7}))
    assert script.secret == {0}
    assert script.worded().patter == ("Watch.", default_words(trick).patter[1])
    assert not any(character.isdigit() for character in default_words(trick).patter[0])


def test_words_and_links_have_limits():
    script = Script(Trick.read_acts("ah.ks", ["do.c1"] * 20, "up0"))
    assert unseal(seal(replace(script, title="x" * MAX_TITLE))).title == "x" * MAX_TITLE
    with pytest.raises(Illegal, match="61 characters"):
        seal(replace(script, title="x" * (MAX_TITLE + 1)))
    pick = random.Random(1).randrange
    noise = ["".join(chr(pick(0x4E00, 0x9FFF)) for _ in range(MAX_LINE)) for _ in range(20)]
    with pytest.raises(Illegal, match="6,000"):
        seal(replace(script, patter=noise))


@pytest.mark.parametrize(
    "text",
    [
        "[]",
        "[" * 30_000,
        '["ah.ks",["x"],"up0","","",[],[]]',
        '["ah.ks",[],"up0",1,"",[],[]]',
        '["ah.ks",[],"up0","\\ud800","",[],[]]',
        f'["ah.ks",[],"up0","{"x" * 61}","",[],[]]',
        "ah.ks|",
    ],
    ids=range(7),
)
def test_a_seal_that_we_did_not_write_is_refused(text):
    with pytest.raises(Refusal):
        unseal(seal_text(text))


def test_no_more_is_unpacked_than_was_asked_for():
    assert unseal_text(seal_text("é" * 5), 10) == "é" * 5
    assert unseal_text(seal_text("é" * 5), 9) == ""
    assert unseal_text(urlsafe_b64encode(zlib.compress(bytes(4_000_000))).decode(), 1000) == ""
