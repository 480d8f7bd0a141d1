"""The games, a folder each, and choosing one with its rules."""

from cardwright.games.registry import GAMES, choose_rules, playable_games, rule_problems

__all__ = ["GAMES", "choose_rules", "playable_games", "rule_problems"]
