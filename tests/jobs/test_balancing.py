from cardwright.actions.decks import open_deck
from cardwright.actions.report import summary
from cardwright.actions.report.judge import judge_deck
from cardwright.actions.report.page import POLICY
from cardwright.balance.rebalance.tune import Change
from cardwright.editing.compile import compile_draft
from cardwright.editing.importing import draft_from
from cardwright.editing.rebalance import tuned_draft
from cardwright.reading import Grid, Settings, read_deck
from tests.community.people import Organiser
from tests.jobs.makers import Maker, beasts


def test_the_report_has_the_command_lines_figures_and_a_policy_of_its_own(server, tmp_path):
    (table := tmp_path / "beasts.csv").write_text(beasts(7, unbeatable=True).replace("Titan", "<i>Titan"))
    maker = Maker.of(server, table.read_text())

    job = maker.run("balance", games=40, compare=["won_cards=aside"], minutes=2)

    outcome, page = job["outcome"], maker.file_of(job)
    expected = summary.headlines(judge_deck(open_deck(table).deck, games=40, jobs=1))
    assert [line["figure"]["value"] for line in outcome["headlines"]] == [
        str(line.figure.value) for line in expected
    ]
    assert any(each["text"].startswith("<i>Titan is unbeatable") for each in outcome["findings"])
    compared, wanted = outcome["variants"]
    assert compared["rules"] == [{}, {"won_cards": "aside"}]
    assert wanted["table"]["title"] == "Rules for 2 minutes"
    assert "=" not in str([row[0] for each in (compared, wanted) for row in each["table"]["rows"]])
    assert "`" not in str(outcome["findings"])
    assert page.headers["content-security-policy"].startswith(f"{POLICY};")
    assert "&lt;i&gt;Titan" in page.text
    assert "<i>" not in page.text


def test_a_picked_deck_becomes_a_new_one_and_the_old_is_untouched(server):
    maker = Maker.of(server, beasts(14))
    before = maker.deck
    job = maker.run("pick", cards=8, stats=3, keep=["Beast 5"])
    assert job["outcome"]["figures"]["headers"] == ["", "Before", "After"]
    assert job["file"] is None
    assert server.http.get(f"/api/jobs/{job['id']}/file").status_code == 404

    made = maker.ok("POST", f"/jobs/{job['id']}/deck")

    picked = Maker(server, made["id"], made["token"]).deck
    promised = [name for _, names in job["outcome"]["changes"]["rows"] for name in names.split(", ")]
    assert [card["name"] for card in picked["cards"]] == promised
    assert "Beast 5" in promised
    assert [card["code"] for card in picked["cards"]][:2] == ["1A", "1B"]
    assert sum(stat["shown"] for stat in picked["stats"]) == 3
    assert maker.deck == before

    maker.type_in("beast-1", "Might", "2")
    late = maker.ask("POST", f"/jobs/{job['id']}/apply")
    assert (late.status_code, len(maker.deck["cards"])) == (409, 14)


def test_tuning_makes_just_the_changes_that_it_showed_as_one_step_of_undo(server):
    maker = Maker.of(server, beasts(9, unbeatable=True))
    before = maker.deck["cards"]
    job = maker.run("tune", invented={"might": [1, 99], "charm": None})

    maker.ok("POST", f"/jobs/{job['id']}/apply")

    changed = {
        (old["name"], key.capitalize(), str(value), str(new["values"][key]))
        for old, new in zip(before, maker.deck["cards"], strict=True)
        for key, value in old["values"].items()
        if new["values"][key] != value
    }
    rows = job["outcome"]["changes"]["rows"]
    assert changed == {(card, stat, was["value"], now["value"]) for card, stat, was, now in rows}
    assert "Titan" in {card for card, *_ in changed}
    maker.undo()
    assert maker.deck["cards"] == before


def test_tuned_figures_are_typed_as_their_column_has_them():
    rows = [["Name", "Wit", "Lap time", "Size [small < big < huge]"]]
    rows += [
        ["Ant", "1.200,5", "1:05", "small"],
        ["Bee", "2,25", "2:30", "big"],
        ["Cow", "3", "0:59", "huge"],
    ]
    settings = Settings().with_table(decimal=",")
    proof = compile_draft(draft_from(read_deck(Grid(rows), settings), settings, {}))
    changes = [Change("ant", "wit", 1200.5, 1.25), Change("ant", "lap_time", 65, 71)]
    changes.append(Change("bee", "size", 2, 3))

    ant, bee, _ = tuned_draft(proof, changes).draft.rows

    assert [ant.cells["c2"], ant.cells["c3"], bee.cells["c4"]] == ["1,25", "1:11", "huge"]


def test_pick_leaves_members_out_and_never_removes_or_copies_them(server):
    organiser = Organiser.of(server, beasts(8))
    early = organiser.run("pick", cards=4, stats=2)
    organiser.ok("POST", "/members")
    assert organiser.ask("POST", f"/jobs/{early['id']}/apply").status_code == 409
    assert "could not be erased from a copy" in organiser.ask("POST", f"/jobs/{early['id']}/deck").text

    job = organiser.run("pick", cards=4, stats=2)
    organiser.ok("POST", f"/jobs/{job['id']}/apply")

    assert "4 cards are left out. You can put them back" in " ".join(job["outcome"]["notes"])
    assert (
        sorted(each["left_out"] for each in organiser.ok("GET", "/members")["members"])
        == [False] * 4 + [True] * 4
    )
