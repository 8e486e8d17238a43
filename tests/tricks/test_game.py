from hypothesis import given

from tests.strategies import games
from webapp.chance import Chance
from webapp.tricks.game import HISTORY, Game, random_packet, random_rounds
from webapp.tricks.moves import after, parse
from webapp.tricks.notation import write


@given(games)
def test_undo_and_redo_retrace_every_move(played):
    cards, moves = played
    game = Game.of(cards, moves)
    for count in reversed(range(len(moves))):
        assert game.undo()
        assert game.packet == after(cards, moves[:count])
    assert not game.undo()
    game = Game.loads(game.dumps())
    while game.redo():
        pass
    assert game == Game.of(cards, moves)


def test_a_long_game_forgets_old_moves_and_nothing_else():
    cards, moves = random_packet(52), [parse("t3"), *random_rounds(52, 5000, Chance(1))]
    game = Game.of(cards)
    for move in moves:
        game.play(move)
        game = Game.loads(game.dumps())
    assert game.packet == after(cards, moves) == after(game.start, game.done)
    assert (game.dealt, game.count) == (cards, 10_001)
    assert HISTORY - 4 < len(write(game.done)) <= HISTORY
