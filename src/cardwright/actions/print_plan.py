"""From a deck and the choices to the pages that will be printed, before anything is drawn."""

from dataclasses import dataclass, replace

from cardwright.actions.decks import OpenDeck
from cardwright.actions.rendering import renderer_for, rules_of
from cardwright.errors import CardwrightError
from cardwright.printing.choices import PrintChoices
from cardwright.printing.home import HOW_TO_PRINT, home_pages
from cardwright.printing.labels import LABEL_GAP, LABEL_MARGIN, LABEL_SIZE, label_pages
from cardwright.printing.pack import Notes, Pack, make_pack
from cardwright.printing.pages import Page
from cardwright.printing.press.shops import SHOPS
from cardwright.printing.proof import proof_pages
from cardwright.printing.renderer import Renderer
from cardwright.printing.sheets import SheetLayout, best_grid
from cardwright.printing.sizes import Size, paper_size
from cardwright.printing.tuck_box import Box, box_page


@dataclass(frozen=True, slots=True)
class Plan:
    renderer: Renderer
    pack: Pack
    pages: list[Page]
    paper: Size | None
    """None for a print shop."""
    instruction: str
    bleed: float = 0


def plan_print(opened: OpenDeck, choices: PrintChoices) -> Plan:
    if choices.profile and choices.target not in SHOPS:
        raise CardwrightError("A colour profile is for a print shop: add --for press or --for drivethru.")
    planners = {"home": _home, "proof": _proof, "box": _box, "labels": _labels} | dict.fromkeys(SHOPS, _shop)
    return planners[choices.target](opened, choices)


def home_grid(card: Size, choices: PrintChoices) -> SheetLayout:
    return best_grid(
        paper_size(choices.paper), card, gap=2 * (choices.bleed or 0), fold=choices.backs == "fold"
    )


def _pack(renderer: Renderer, choices: PrintChoices, per_sheet: int = 1) -> Pack:
    return make_pack(renderer, choices, rules_of(renderer.content.deck), per_sheet)


def _home(opened: OpenDeck, choices: PrintChoices) -> Plan:
    renderer = renderer_for(opened, choices, bleed=choices.bleed or 0)
    grid = home_grid(renderer.size, choices)
    if choices.rules is None and opened.deck.is_battle and not choices.only:
        # The standard 54 cards fill their sheets exactly, and nobody can guess how to play them.
        choices = replace(choices, rules=True)
    pack = _pack(renderer, choices, grid.places)
    pages = home_pages(grid, pack.faces, renderer.content.back(), choices.backs, choices.offset)
    return Plan(renderer, pack, pages, grid.page, HOW_TO_PRINT[choices.backs])


def _shop(opened: OpenDeck, choices: PrintChoices) -> Plan:
    if choices.backs == "fold":
        raise CardwrightError("A print shop takes a card a page, so it cannot fold: leave out --backs fold.")
    shop = SHOPS[choices.target]
    bleed = shop.bleed if choices.bleed is None else choices.bleed
    renderer = renderer_for(opened, choices, usual_size=shop.usual_size, bleed=bleed)
    pack = _pack(renderer, choices)
    back = None if choices.backs == "none" else renderer.content.back()
    sides = "back, then front" if shop.back_first else "front, then back"
    order = "There are fronts only." if back is None else f"The pages go {sides}."
    pages = shop.pages(pack.faces, back, renderer.size, bleed)
    return Plan(renderer, pack, pages, None, f"{order} Order a proof before a long run.", bleed)


def _proof(opened: OpenDeck, choices: PrintChoices) -> Plan:
    renderer, paper = renderer_for(opened, choices), paper_size(choices.paper)
    pack = _pack(renderer, choices)
    pages = proof_pages(opened.deck, [*pack.faces, renderer.content.back()], renderer.size, paper)
    return Plan(renderer, pack, pages, paper, "The cards are reduced, for checking.")


def _box(opened: OpenDeck, choices: PrintChoices) -> Plan:
    """The box holds what the same choices print at home, spare places included."""
    home = _home(opened, replace(choices, target="home"))
    deck, renderer, paper = opened.deck, home.renderer, paper_size(choices.paper)
    box = Box.holding(len(home.pack.faces), renderer.size, choices.thickness)
    games = ", ".join(notes.title for notes in rules_of(deck))
    about = (("", deck.description), (f"{len(home.pack.cards)} cards", games and f"Plays {games}."))
    page = box_page(
        renderer.content, box, paper, Notes(deck.title, (*about, ("", deck.link))), home.pack.cards
    )
    inside = f"{box.width:g} x {box.height:g} x {box.depth:.1f} mm"
    how = (
        f"The box is {inside}, for cards {choices.thickness:g} mm thick (see --thickness). Print it on card."
    )
    return Plan(renderer, home.pack, [page], paper, how)


def _labels(opened: OpenDeck, choices: PrintChoices) -> Plan:
    if not opened.deck.is_battle:
        raise CardwrightError(
            f"Labels are for battle decks, and {opened.deck.title} is not one: use --for home."
        )
    cards_alone = replace(choices, size=choices.size or LABEL_SIZE, rules=False, credits=False, blanks=0)
    renderer = renderer_for(opened, cards_alone)
    grid = best_grid(paper_size(choices.paper), renderer.size, gap=LABEL_GAP, margin=LABEL_MARGIN)
    pack = _pack(renderer, cards_alone)
    pages = label_pages(opened.deck, pack.faces, grid)
    return Plan(renderer, pack, pages, grid.page, "Print on whole sheets of sticky paper, on one side.")
