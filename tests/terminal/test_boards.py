import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cardwright import load_deck, new_match
from cardwright.cli.terminal.boards import BOARDS
from cardwright.cli.terminal.chooser import Chooser
from cardwright.cli.terminal.screen import Screen
from cardwright.engine import Narrator
from tests.decks import stat_deck
from tests.games.hands.scenes import table, tricks
from tests.games.kits import seated, tables
from tests.games.stacked import NAMES, play


def board_of(match, width=100):
    spec = match.rules.spec
    return BOARDS[spec.id](spec, Narrator(match.deck, NAMES, match.turn), width)


def drawn(match, capsys):
    screen = Screen()
    screen.show(*board_of(match, screen.width).draw(match.view(match.turn)))
    return capsys.readouterr().out


def row(text, word):
    return " ".join(next(line for line in text.splitlines() if word in line).split())


@pytest.mark.parametrize("game", BOARDS)
@settings(max_examples=8)
@given(data=st.data(), seed=st.integers(0, 2**32))
def test_under_any_rules_the_table_can_be_drawn_and_every_legal_move_can_be_typed(game, data, seed):
    deck, rules, seats = data.draw(tables(game))
    match, bots = seated(deck, rules, ["random"] * seats, seed)
    while (seat := match.turn) is not None and match.seq < 45:
        board, view = board_of(match), match.view(seat)
        if match.dealt and match.seq % 5 == 0:
            Screen().show(*board.draw(view), *board.tell(match.steps[-1].events))
            paths = [(board.choice_path(move, view), move) for move in match.legal_moves()]
            for path, move in paths:
                chooser = Chooser(paths)
                keys = [
                    next(k for k, own in chooser._next_choices(path[:at]).items() if own == choice)
                    for at, choice in enumerate(path)
                ]
                chooser.answer(" ".join(keys))
                assert chooser.move == move
        match.play(seat, bots[seat].choose())


def test_trumps_shows_the_top_card_with_a_number_for_each_stat_that_may_be_picked(capsys):
    deck = stat_deck({"ant": (None, 2), "bee": (None, 2)}, stats=("size", "legs"), low=["legs"])
    text = drawn(new_match(deck, "trumps"), capsys)
    assert (row(text, "Size"), row(text, "Legs")) == ("│ Size – │", "│ 2 Legs ↓ 2 │")


def test_hands_marks_the_cards_that_are_ahead_and_the_one_that_rests(capsys):
    match = table("90 10 70", "20 30 40", winner_remains=True, picker="rotate")
    tricks(match, "90 20")
    play(match, match.legal_moves()[0])
    text = drawn(match, capsys)
    assert [row(text, card) for card in ("10", "70", "90")] == ["1 10 10", "2 70 ✓ 70", "90 (resting) 90"]
    assert "To beat on Size: 30 (Ben)" in text


@pytest.mark.parametrize("width", [40, 80])
def test_a_narrow_terminal_cuts_no_figure_of_a_hand(capsys, monkeypatch, width):
    monkeypatch.setenv("COLUMNS", str(width))
    deck = stat_deck(
        {f"card{at}": [*range(at * 10**7, at * 10**7 + 10)] for at in range(1, 15)}, stats="abcdefghij"
    )
    match = new_match(deck, "hands")
    text = drawn(match, capsys)
    held = [deck.card[card] for card in match.view(match.turn).hand]
    assert {str(value) for card in held for value in card.values.values()} <= set(text.split())
    assert max(map(len, text.splitlines())) <= width


@pytest.mark.parametrize("width", [40, 100])
def test_pentadd_ticks_the_cards_held_and_gives_the_codes_of_the_rest(capsys, monkeypatch, width):
    monkeypatch.setenv("COLUMNS", str(width))
    match = new_match(load_deck("countries"), "quartets", seats=3, seed=1)
    view, words = match.view(match.turn), drawn(match, capsys).split()
    assert words.count("✓") == len(view.hand)
    codes = {card.code: card.id for card in match.deck.cards}
    assert [codes[word] for word in words if word in codes] == list(view.missing)


def test_battle_shows_every_character_with_its_hit_points(capsys):
    match = new_match(load_deck("heroes"), seats=3, seed=1)
    text = drawn(match, capsys)
    names = [match.deck.card[each.card].name for team in match.view(None).teams for each in team]
    assert [row(text, name).split()[-1] for name in names] == ["11/11"] * 6
