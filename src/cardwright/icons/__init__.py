"""The bundled icons: finding one by its name, searching them, and choosing one that suits a word."""

from cardwright.icons.bundle import ICON_CREDIT, BundledIcon
from cardwright.icons.search import bundled_icon, search_icons

__all__ = ["ICON_CREDIT", "BundledIcon", "bundled_icon", "search_icons"]
