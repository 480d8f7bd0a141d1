"""Columns, units, formulas, the look, and the controls that come with advice."""

import ast
from pathlib import Path

from playwright.sync_api import expect

import cardwright
from tests.browser.people import PHONE
from tests.studio.browser.makers import cell, choose, open_studio, saved, tab
from tests.studio.drafts import edit, picture
from tests.studio.owners import Owner

CARS = "Car,Top speed (km/h),Power (hp),Weight (t)\nBus,100,275,12\nVan,160,120,2\nKart,80,20,0.1\n"


def values(owner, card):
    return owner.published()[card]["values"]


def change_unit(person, stat, unit):
    tab(person, "Columns")
    person.page.get_by_label(f"Unit of {stat}").fill(unit)
    person.page.keyboard.press("Enter")


def test_a_new_unit_converts_the_figures_or_only_corrects_their_name(person, server):
    owner = Owner.of_file(server, CARS)
    owner.edit(edit("add-column", column="ratio", header="Ratio (hp/t)", formula="Power / Weight"))
    ann = open_studio(person(), owner)
    change_unit(ann, "Top speed", "mph")
    expect(ann.button("Convert the figures")).to_contain_text("Bus: 100 km/h becomes 62")
    expect(ann.button("The figures are already in mph")).to_contain_text("becomes 100 mph")
    ann.check_accessibility()
    ann.button("Convert the figures").click()
    change_unit(ann, "Weight", "kg")
    ann.button("Convert the figures").click()
    change_unit(ann, "Power", "kW")
    ann.button("Close").click()
    expect(ann.page.get_by_label("Unit of Power")).to_have_value("hp")

    tab(ann, "Cards")
    expect(ann.page.locator("tr[data-row=bus] .text")).to_have_text(["Bus", "62.14", "275", "12000", "22.9"])
    cell(ann, "van", 1).click()
    ann.page.keyboard.type("30\n")
    saved(ann)
    expect(cell(ann, "van", 1)).to_have_text("30")
    assert values(owner, "van") == {"top_speed": 30, "power": 120, "weight": 2000, "ratio": 60}

    change_unit(ann, "Power", "kW")
    ann.button("The figures are already in kW").click()
    expect(ann.page.get_by_role("dialog")).to_have_count(0)
    saved(ann)
    assert (values(owner, "van")["power"], owner.other_tab().draft["columns"][2]["stat"]["unit"]) == (
        120,
        "kW",
    )


def test_a_formula_takes_the_names_that_are_shown_and_is_never_empty(person, server):
    owner = Owner.of_file(server, CARS)
    ann = open_studio(person(), owner)
    ann.button("Add a stat").click()
    dialog = ann.page.get_by_role("dialog")
    dialog.get_by_label("Name").fill("Zip")
    dialog.get_by_label("Work them out").check()
    ann.button("Add it").click()
    expect(dialog.get_by_label("Formula")).to_be_focused()
    dialog.get_by_label("Formula").fill("top speed ÷ Weight")
    ann.button("Add it").click()

    ann.page.get_by_role("columnheader", name="Zip").click()
    ann.button("More about Zip").click()
    formula = ann.page.get_by_label("Formula", exact=True)
    expect(formula).to_have_value("Top speed / Weight")
    formula.fill("")
    formula.press("Enter")
    expect(ann.page.locator(".save-refusal")).to_contain_text("The formula of Zip is empty")
    expect(formula).to_have_value("Top speed / Weight")
    assert values(owner, "van")["zip"] == 80
    ann.forgive("400")


def test_an_ambiguous_number_and_date_are_settled_beside_their_advice(person, server):
    table = "Name,Mass,Born\nA,1.500,01/02/2020\nB,2.250,03/04/2021\nC,3.125,05/06/2019\n"
    owner = Owner.of_file(server, table)
    ann = open_studio(person(screen=PHONE), owner)
    tab(ann, "Columns")
    expect(ann.button("1.500 means 1.5", exact=True)).to_be_visible()
    ann.check_accessibility()
    ann.button("1.500 means 1500").click()
    ann.button("Month first").click()
    expect(ann.button("Month first").or_(ann.button("1.500 means"))).to_have_count(0)
    assert values(owner, "a") == {"mass": 1500, "born": "2020-01-02"}

    ann.button("More about Born").click()
    ann.page.get_by_label("Order of the date").select_option("Day first")
    ann.button("More about Mass").click()
    ann.page.get_by_label("Decimal mark").select_option("1.500 means 1.5")
    saved(ann)
    assert values(owner, "a") == {"mass": 1.5, "born": "2020-02-01"}


def settings_that_fixes_name():
    """Each `setting=` of a Fix or a suggestion, with None for a part that is only known when it is made."""
    for path in Path(cardwright.__file__).parent.rglob("*.py"):
        for call in (node for node in ast.walk(ast.parse(path.read_text())) if isinstance(node, ast.Call)):
            if ast.unparse(call.func) == "Problem":
                continue
            match next((each.value for each in call.keywords if each.arg == "setting"), None):
                case ast.Tuple(parts):
                    literals = [part.value if isinstance(part, ast.Constant) else None for part in parts]
                    choices = [[getattr(part, "body", part), getattr(part, "orelse", part)] for part in parts]
                    for last in choices[-1]:
                        yield (*literals[:-1], last.value if isinstance(last, ast.Constant) else None)
                case ast.Call(ast.Attribute(attr="setting"), [ast.Constant(key)]):
                    yield ("stats", None, key)


def test_every_setting_that_a_fix_can_name_has_a_control(person, server):
    # A job's choices are fields of the form that it is shown beside.
    settings = {each for each in settings_that_fixes_name() if each[0] not in ("job", "source")}
    assert {("stats", None, "decimal"), ("shown",), ("look", "colour")} <= settings
    settings |= {("look", "text_font"), ("look", "title_font")}  # Which of the two is looked up.
    owner = Owner.of_file(server)
    without = open_studio(person(), owner).page.evaluate(
        """async ([draft, settings]) => {
          const { fixControls } = await import("/static/js/studio/fixes.js");
          const advice = (setting) => ({ column: "c2", row: null, fix: { setting, values: [] } });
          return settings.filter((setting) => !fixControls({ draft }, advice(setting)));
        }""",
        [owner.draft, [*map(list, settings), ["stats", None, "unheard_of"]]],
    )
    assert without == [["stats", None, "unheard_of"]]


def test_a_fix_with_no_value_to_offer_leads_to_its_setting(person, server):
    owner, ann = Owner.of_file(server), person()
    advice = [
        {"code": at[0], "message": "Odd.", "severity": "warning", "row": "cheetah", "column": "c2"}
        | {"fix": {"text": "", "setting": at, "values": []}}
        for at in (["table", "header_row"], ["columns", "Top speed"], ["look", "size"])
    ]
    ann.page.route("**/draft", lambda route: route.fulfill(json=owner.draft | {"advice": advice}))
    open_studio(ann, owner)
    with ann.page.expect_file_chooser():
        ann.button("Read the file again").click()
    ann.button("Settings of Top speed").click()
    expect(ann.page.get_by_label("What Top speed is")).to_be_focused()
    ann.button("Choose a card size").click()
    expect(ann.page.get_by_label("Card size")).to_be_visible()


def test_a_picture_is_put_on_the_back_and_removed(person, server):
    owner = Owner.of_file(server)
    ann = open_studio(person(), owner)
    tab(ann, "Look")
    choose(ann, "Put a picture on the back", "crest.png", picture("#ff00ff"))
    expect(ann.button("Change the picture on the back")).to_be_visible()
    saved(ann)
    back = owner.preview(None)
    red, green, blue = back.getpixel((back.width // 2, back.height * 2 // 5))
    assert (red > 220, green < 40, blue > 220) == (True, True, True)
    ann.button("Remove it").click()
    saved(ann)
    assert owner.other_tab().draft["logo"] is None


def test_merging_suits_is_asked_about_and_a_special_needs_a_power_or_words(person, server):
    owner = Owner.of(server, blank="battle")
    kit = open_studio(person(), owner)
    tab(kit, "Look")
    hearts = kit.page.get_by_label("Name of the suit hearts")
    for answer, suits in (("Cancel", 4), ("Merge them", 3)):
        expect(hearts).to_have_value("Hearts")
        hearts.fill("Clubs")
        hearts.press("Enter")
        expect(kit.page.get_by_role("dialog")).to_contain_text("Merge Hearts into Clubs?")
        kit.button(answer).click()
        expect(kit.page.get_by_label("Name of the suit")).to_have_count(suits)

    tab(kit, "Cards")
    kit.button("Invent a special").click()
    for name in ("Change the power", "Remove this power", "Done"):
        kit.button(name).click()
    kit.button("Try it against a bot").click()
    expect(kit.page.get_by_role("dialog", name="This card is not ready yet")).to_contain_text("effect")
    [special] = [row["id"] for row in owner.other_tab().draft["rows"] if not row["card"]]
    assert "effect" in owner.ask("POST", "/draft/trial", json={"row": special}).json()["message"]
    kit.forgive("404")
