"""The seeded `cardwright` command, with less of the work that a page sets off at every edit.

It draws cards at half their width, and its power meter stops after a dozen games.
"""

import runpy
from pathlib import Path

if __name__ == "__main__":
    from cardwright.actions import faces, power_meter

    card_images = faces.card_images

    def half_as_wide(opened, cards, *, width=620, **more):
        return card_images(opened, cards, width=width // 2, **more)

    faces.card_images = half_as_wide
    assert power_meter._FEWEST_GAMES < 12 < power_meter._MOST_GAMES
    power_meter._MOST_GAMES = 12
    runpy.run_path(Path(__file__).parents[1] / "web/seeded.py", run_name="__main__")
