from tests.games.pentadd.scenes import asks, table


def test_the_balance_data_has_the_opening_hands_whatever_moved_later():
    hands = ["1A 1B 2A", "1C 2B 3A", "2C 3B 3C"]
    match = table(*hands)
    asks(match, "1 1C")
    assert [" ".join(hand) for hand in match.rules.spec.balance_data(match.events, 3).dealt] == hands
