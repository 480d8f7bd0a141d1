"""The real searches on fewer games, for tests of what is plain to see or does not depend on the result.

test_rebalance.py, the jobs' tests and the manual's commands run them at their full length.
"""

import pytest

from cardwright.balance import house_rules, loopholes, quick, report
from cardwright.balance.rebalance import pick


@pytest.fixture
def short_searches(monkeypatch):
    monkeypatch.setattr(loopholes, "_GAMES_TO_SEARCH", 16)
    monkeypatch.setattr(loopholes, "_GAMES_TO_CONFIRM", 32)
    monkeypatch.setattr(loopholes, "_COMPARED_GAMES_A_SEAT", 30)
    monkeypatch.setattr(loopholes, "_MOVES_A_CARD", 4000)
    monkeypatch.setattr(house_rules, "_FIRST_GAMES", 8)
    monkeypatch.setattr(house_rules, "_FINAL_GAMES", 40)
    monkeypatch.setattr(pick, "_MOST_ATTEMPTS", 1)
    monkeypatch.setattr(quick, "_MOST_GAMES", 300)
    monkeypatch.setattr(report, "_moves_to_play", lambda _deck: 30_000)
