"""A picture of one constellation among the stars around it, as seen from Earth with north at the top."""

import math
from dataclasses import dataclass

Place = tuple[float, float]
"""Right ascension and declination, in degrees."""
WIDTH, HEIGHT = 400, 300
# Themes crop a picture to windows of several shapes, so the figure keeps to the middle.
_FIGURE_WIDTH, _FIGURE_HEIGHT = 290, 170
_SMALLEST_FIELD = 0.09
_TINTS = ((0.0, "#bcd4ff"), (0.6, "#ffffff"), (1.3, "#ffe9b8"), (math.inf, "#ffc08a"))
_BACKGROUND = (
    '<defs><radialGradient id="sky" r=".75"><stop stop-color="#22397f"/>'
    '<stop offset="1" stop-color="#080d2b"/></radialGradient>'
    '<radialGradient id="glow"><stop stop-color="#cfe0ff" stop-opacity=".7"/>'
    '<stop offset="1" stop-color="#cfe0ff" stop-opacity="0"/></radialGradient></defs>'
    f'<rect width="{WIDTH}" height="{HEIGHT}" fill="url(#sky)"/>'
)


@dataclass(frozen=True)
class Star:
    place: Place
    magnitude: float
    colour_index: float


def centre_of(places: list[Place]) -> Place:
    angles = [(math.radians(ra), math.radians(dec)) for ra, dec in places]
    x = sum(math.cos(dec) * math.cos(ra) for ra, dec in angles)
    y = sum(math.cos(dec) * math.sin(ra) for ra, dec in angles)
    z = sum(math.sin(dec) for _, dec in angles)
    return math.degrees(math.atan2(y, x)), math.degrees(math.atan2(z, math.hypot(x, y)))


def projected(place: Place, centre: Place) -> tuple[float, float]:
    """Stereographic, which keeps shapes. East is to the left, and y grows downwards."""
    ra, dec, middle = map(math.radians, (place[0] - centre[0], place[1], centre[1]))
    scale = 2 / (1 + math.sin(middle) * math.sin(dec) + math.cos(middle) * math.cos(dec) * math.cos(ra))
    north = math.cos(middle) * math.sin(dec) - math.sin(middle) * math.cos(dec) * math.cos(ra)
    return -scale * math.cos(dec) * math.sin(ra), -scale * north


def star_map(lines: list[list[Place]], stars: list[Star]) -> str:
    corners = [place for line in lines for place in line]
    centre = centre_of(corners)
    xs, ys = zip(*(projected(place, centre) for place in corners), strict=True)
    zoom = min(_FIGURE_WIDTH / (max(xs) - min(xs)), _FIGURE_HEIGHT / max(max(ys) - min(ys), _SMALLEST_FIELD))

    def point(place: Place) -> tuple[float, float]:
        x, y = projected(place, centre)
        x, y = x - (max(xs) + min(xs)) / 2, y - (max(ys) + min(ys)) / 2
        return round(WIDTH / 2 + x * zoom, 1), round(HEIGHT / 2 + y * zoom, 1)

    path = "".join("M" + "L".join("{} {}".format(*point(place)) for place in line) for line in lines)
    figure = f'<path d="{path}" fill="none" stroke="#f3c969" stroke-width="1.6" stroke-linejoin="round"/>'
    seen = [(star, point(star.place)) for star in sorted(stars, key=lambda star: star.magnitude)]
    seen = [(star, (x, y)) for star, (x, y) in seen if 0 < x < WIDTH and 0 < y < HEIGHT]
    joined = {point(place) for place in corners}
    dots = [
        _dot(star, *at, in_figure)
        for rank, (star, at) in enumerate(seen)
        if (in_figure := any(math.dist(at, corner) < 0.6 for corner in joined)) or rank < 130
    ]
    opening = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {HEIGHT}">'
    return f"{opening}{_BACKGROUND}{figure}{''.join(dots)}</svg>\n"


def _dot(star: Star, x: float, y: float, in_figure: bool) -> str:
    tint = next(colour for limit, colour in _TINTS if star.colour_index < limit)
    if not in_figure:
        return f'<circle cx="{x}" cy="{y}" r="{2.1 - star.magnitude / 4.5:.1f}" fill="{tint}" opacity=".7"/>'
    radius = 5.6 - star.magnitude * 0.7
    glow = f'<circle cx="{x}" cy="{y}" r="{radius * 3:.1f}" fill="url(#glow)"/>'
    return f'{glow}<circle cx="{x}" cy="{y}" r="{radius:.1f}" fill="{tint}"/>'
