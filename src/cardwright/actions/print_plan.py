"""From a deck and the choices to the pages that will be printed, before anything is drawn."""

from dataclasses import dataclass, replace

from cardwright.actions.decks import OpenDeck
from cardwright.actions.renderer import renderer_for, rules_of, size_for
from cardwright.deck import Deck
from cardwright.errors import CardwrightError
from cardwright.messages import Fix, Problem, Text, by_medium, joined, listing, tr, trn
from cardwright.printing.calibration import calibrate_command, offset_problems, page_kind
from cardwright.printing.choices import PrintChoices
from cardwright.printing.content import Content
from cardwright.printing.home import HOW_TO_PRINT, home_grid, home_pages
from cardwright.printing.labels import LABEL_GAP, LABEL_MARGIN, LABEL_SIZE, label_pages
from cardwright.printing.pack import Notes, Pack, make_pack
from cardwright.printing.pages import Page
from cardwright.printing.press.shops import SHOPS
from cardwright.printing.proof import proof_pages
from cardwright.printing.renderer import Renderer
from cardwright.printing.sheets import best_grid
from cardwright.printing.sizes import Size, paper_size
from cardwright.printing.stored import is_calibrated, remembered_offset
from cardwright.printing.tuck_box import TuckBox, box_page


@dataclass(frozen=True, slots=True)
class PrintPlan:
    choices: PrintChoices
    """With their defaults filled in."""
    renderer: Renderer
    pack: Pack
    pages: list[Page]
    paper: Size | None
    """None for a print shop."""
    instruction: Text
    problems: tuple[Problem, ...] = ()


def plan_print(opened: OpenDeck, choices: PrintChoices) -> PrintPlan:
    if choices.profile and choices.target not in SHOPS:
        fix = Fix(
            terminal=tr("Add --for press or --for drivethru."), setting=("job", "target"), values=tuple(SHOPS)
        )
        raise CardwrightError(
            Problem("profile-without-shop", tr("A colour profile is for a print shop."), fix)
        )
    planners = {"home": _home, "proof": _proof, "box": _box, "labels": _labels} | dict.fromkeys(SHOPS, _shop)
    return planners[choices.target](opened, with_defaults(opened.deck, choices))


def with_defaults(deck: Deck, choices: PrintChoices) -> PrintChoices:
    """The one place that decides what was left open. Extras that stay None go where a sheet has room."""
    target, shop = choices.target, SHOPS.get(choices.target)
    if target == "labels":
        choices = replace(choices, size=choices.size or LABEL_SIZE, rules=False, credits=False, blanks=0)
    size = size_for(deck, choices, shop.usual_size if shop else "")
    # The standard 54 battle cards fill their sheets exactly, and nobody can guess how to play them.
    needs_rules = deck.is_battle and target in ("home", "box") and not choices.only
    has_credits = (
        deck.credits or deck.link or any(card.picture and card.picture.credit for card in deck.cards)
    )
    choices = replace(
        choices,
        size=size.name,
        paper=choices.paper if shop else paper_size(choices.paper, choices.locale).name.lower(),
        bleed=(shop.bleed if shop else 0) if choices.bleed is None else choices.bleed,
        rules=True if choices.rules is None and (choices.complete or needs_rules) else choices.rules,
    )
    if choices.credits is None and choices.complete:
        choices = replace(choices, credits=bool(has_credits) or Content(deck).shows_bundled_icons)
    if choices.calibrated and target == "home":
        offset = remembered_offset(home_grid(size, choices).page, choices.backs)
        choices = replace(choices, offset=offset or choices.offset)
    return choices


def _pack(renderer: Renderer, choices: PrintChoices, per_sheet: int = 1) -> Pack:
    return make_pack(renderer, choices, rules_of(renderer.content.deck), per_sheet)


def _home(opened: OpenDeck, choices: PrintChoices) -> PrintPlan:
    renderer = renderer_for(opened, choices, bleed=choices.bleed or 0)
    content, grid = renderer.content, home_grid(renderer.size, choices)
    pack = _pack(renderer, choices, grid.places)
    pages = home_pages(
        grid, pack.faces, content.backs_of(pack.faces), choices.backs, choices.offset, content.reader
    )
    problems = []
    if choices.backs in ("long-edge", "short-edge"):
        problems += offset_problems(grid, choices)
        if choices.calibrated and is_calibrated() and remembered_offset(grid.page, choices.backs) is None:
            message = tr(
                "The backs are not moved, as your calibration is not for {pages}.",
                pages=page_kind(grid.page, choices.backs),
            )
            advice = tr(
                "Measure these with `{command} -o calibration.pdf`.", command=calibrate_command(grid, choices)
            )
            problems.append(Problem("not-calibrated", message, Fix(terminal=advice)))
    return PrintPlan(choices, renderer, pack, pages, grid.page, HOW_TO_PRINT[choices.backs], tuple(problems))


def _shop(opened: OpenDeck, choices: PrintChoices) -> PrintPlan:
    if choices.backs == "fold":
        fix = Fix(
            tr("Choose another way to print the backs."),
            terminal=tr("Leave out --backs fold."),
            setting=("job", "backs"),
            values=("long-edge", "none"),
        )
        message = tr("A print shop takes a card a page, so it cannot fold.")
        raise CardwrightError(Problem("shop-cannot-fold", message, fix))
    shop, bleed = SHOPS[choices.target], choices.bleed or 0
    renderer = renderer_for(opened, choices, bleed=bleed)
    pack = _pack(renderer, choices)
    if choices.backs == "none":
        backs, order = [], tr("There are fronts only.")
    else:
        backs = renderer.content.backs_of(pack.faces)
        order = (
            tr("The pages go back, then front.") if shop.back_first else tr("The pages go front, then back.")
        )
    pages = shop.pages(pack.faces, backs, renderer.size, bleed)
    return PrintPlan(
        choices, renderer, pack, pages, None, joined([order, tr("Order a proof before a long run.")])
    )


def _proof(opened: OpenDeck, choices: PrintChoices) -> PrintPlan:
    renderer, paper = renderer_for(opened, choices), paper_size(choices.paper)
    pack = _pack(renderer, choices)
    backs = dict.fromkeys(renderer.content.backs_of(pack.faces))
    pages = proof_pages(opened.deck, [*pack.faces, *backs], renderer.size, paper)
    return PrintPlan(choices, renderer, pack, pages, paper, tr("The cards are reduced, for checking."))


def _box(opened: OpenDeck, choices: PrintChoices) -> PrintPlan:
    """The box holds what the same choices print at home, spare places included."""
    home = _home(opened, choices)
    deck, content, paper = opened.deck, home.renderer.content, paper_size(choices.paper)
    box = TuckBox.holding(len(home.pack.faces), home.renderer.size, choices.thickness)
    games = listing((notes.title for notes in rules_of(deck)), "commas")
    cards = trn("{count} card", "{count} cards", len(home.pack.cards)).words(content.reader)
    plays = tr("Plays {games}.", games=games).words(content.reader) if games else ""
    about = Notes(
        deck.title,
        (("", deck.description), (deck.look.labels.get("contents") or cards, plays), ("", deck.link)),
    )
    size = tr(
        "The box is {width:g} x {height:g} x {depth:.1f} mm, for cards {thickness:g} mm thick.",
        width=box.width,
        height=box.height,
        depth=box.depth,
        thickness=choices.thickness,
    )
    how = joined([size, by_medium(terminal=tr("For other cards, see --thickness.")), tr("Print it on card.")])
    page = box_page(home.renderer, box, paper, about, home.pack.cards)
    return PrintPlan(choices, home.renderer, home.pack, [page], paper, how)


def _labels(opened: OpenDeck, choices: PrintChoices) -> PrintPlan:
    if not opened.deck.is_battle:
        message = tr("Labels are for battle decks, and {deck} is not one.", deck=opened.deck.title)
        fix = Fix(
            tr("Print it at home."),
            terminal=tr("Use --for home."),
            setting=("job", "target"),
            values=("home",),
        )
        raise CardwrightError(Problem("labels-need-battle-deck", message, fix))
    renderer = renderer_for(opened, choices)
    grid = best_grid(paper_size(choices.paper), renderer.size, gap=LABEL_GAP, margin=LABEL_MARGIN)
    pack = _pack(renderer, choices)
    pages = label_pages(opened.deck, pack.faces, grid)
    how = tr("Print on whole sheets of sticky paper, on one side.")
    return PrintPlan(choices, renderer, pack, pages, grid.page, how)
