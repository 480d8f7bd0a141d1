"""How far a printer lands the backs from the fronts: the sheet that measures it, and a check of it."""

from cardwright.messages import Fix, Problem, Reader, Text, joined, tr, trc
from cardwright.printing.choices import MOST_OFFSET, Backs, PrintChoices
from cardwright.printing.home import HOW_TO_PRINT
from cardwright.printing.pages import Caption, Line, Page
from cardwright.printing.sheets import CLEAR_EDGE, SheetLayout
from cardwright.printing.sizes import Size

_REACH = int(MOST_OFFSET)


def calibration_pages(page: Size, backs: Backs, destination: Text, reader: Reader) -> list[Page]:
    """A cross on the front and scales on the back, both at the page's centre, which either flip keeps."""
    x, y = page.width / 2, page.height / 2
    cross = (Line(x - 32, y, x + 32, y, "bold"), Line(x, y - 32, x, y + 32, "bold"))
    steps = joined([HOW_TO_PRINT[backs], tr("Choose Actual size. Then turn it over.")])
    front = _text(page, reader, tr("Calibration: the front"), steps)
    back = _text(
        page,
        reader,
        tr("Calibration: the back"),
        tr("Hold this side towards you, this way up, against a light. The cross on the front shows through."),
        tr(
            "Read where its upright line meets the scale marked right, "
            "and its level line the scale marked down."
        ),
        tr("Then give the two numbers, to the nearest half and with their signs, to:"),
        destination,
    )
    lines, captions = _scales(x, y, reader)
    return [
        Page(page.width, page.height, lines=cross, captions=front),
        Page(page.width, page.height, lines=tuple(lines), captions=(*back, *captions)),
    ]


def page_kind(page: Size, backs: Backs) -> Text:
    """The pages for which one measurement holds."""
    paper, is_upright = page.name, page.width < page.height
    if backs == "short-edge":
        if is_upright:
            return tr("{paper} portrait pages with short-edge backs", paper=paper)
        return tr("{paper} landscape pages with short-edge backs", paper=paper)
    if is_upright:
        return tr("{paper} portrait pages with long-edge backs", paper=paper)
    return tr("{paper} landscape pages with long-edge backs", paper=paper)


def calibrate_command(grid: SheetLayout, choices: PrintChoices) -> str:
    """The command, less its last options, that measures these pages."""
    paper, bleed = grid.page.name.lower(), f" --bleed {choices.bleed:g}" if choices.bleed else ""
    return f"cardwright calibrate --paper {paper} --size {grid.card.name} --backs {choices.backs}{bleed}"


def offset_problems(grid: SheetLayout, choices: PrintChoices) -> list[Problem]:
    """A warning if the offset moves a back's cut into the edge of the paper that printers cannot reach."""
    right, down = choices.offset
    # The grid is centred on the page, so its margins are the same on the back.
    room = min(grid.left - abs(right), grid.top - abs(down))
    if room >= CLEAR_EDGE:
        return []
    if room > 0:
        message = tr(
            "The offset moves the backs to {room:.1f} mm from the paper's edge, "
            "where most printers cannot print.",
            room=room,
        )
    else:
        message = tr("The offset moves the backs over the paper's edge, so part of them will not be printed.")
    fix = Fix(
        tr("Choose larger paper, or fold the sheets instead of printing on both sides."),
        terminal=tr("Use larger paper, or --backs fold."),
        setting=("job", "backs"),
        values=("fold",),
    )
    return [Problem("offset-near-edge", message, fix)]


def _text(page: Size, reader: Reader, *texts: Text) -> tuple[Caption, ...]:
    heading, *lines = (text.words(reader) for text in texts)
    width = page.width - 40
    body = (Caption(line, 20, 32 + 6.5 * n, width, size=11, centred=True) for n, line in enumerate(lines))
    return (Caption(heading, 20, 20, width, size=18, centred=True, bold=True), *body)


def _scales(x: float, y: float, reader: Reader) -> tuple[list[Line], list[Caption]]:
    away = _REACH + 8
    lines = [
        Line(x - _REACH, y - away, x + _REACH, y - away),
        Line(x + away, y - _REACH, x + away, y + _REACH),
    ]
    captions = [
        Caption(
            trc("a direction", "right").words(reader),
            x - 10,
            y - away - 12,
            20,
            size=10,
            centred=True,
            bold=True,
        ),
        Caption(trc("a direction", "down").words(reader), x + away + 11, y - 1.2, 20, size=10, bold=True),
    ]
    for step in range(-_REACH, _REACH + 1):
        length = 4 if step % 5 == 0 else 2
        lines.append(Line(x + step, y - away, x + step, y - away - length))
        lines.append(Line(x + away, y + step, x + away + length, y + step))
        if step % 5 == 0:
            captions.append(Caption(str(step), x + step - 3, y - away - 6.8, 6, centred=True))
            captions.append(Caption(str(step), x + away + 5, y + step - 0.9, 6))
    return lines, captions
