from tests.games.hands.scenes import table, tricks


def test_the_balance_data_has_the_opening_hands_without_later_draws_and_each_tricks_stat():
    match = table("7 1", "7b 2", stock="3 4", draw=True)
    tricks(match, "7 7b", "1 2", "4 3")
    balance_data = match.rules.spec.balance_data(match.events, match.seats)
    assert balance_data.dealt == [("7", "1"), ("7b", "2")]
    assert balance_data.picks == [("size", True), ("size", False), ("size", False)]
