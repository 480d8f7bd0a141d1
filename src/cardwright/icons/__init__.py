"""The bundled icons: finding one by its name, searching them, and choosing one that suits a word."""

from cardwright.icons.bundle import ICON_CREDIT, BundledIcon
from cardwright.icons.matching import (
    colours_for_groups,
    icon_for_cost,
    icons_for_cards,
    icons_for_stats,
    icons_for_suits,
)
from cardwright.icons.search import bundled_icon, search_icons

__all__ = [
    "ICON_CREDIT",
    "BundledIcon",
    "bundled_icon",
    "colours_for_groups",
    "icon_for_cost",
    "icons_for_cards",
    "icons_for_stats",
    "icons_for_suits",
    "search_icons",
]
