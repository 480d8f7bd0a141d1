import pickle

import msgspec

from cardwright import CardwrightError
from cardwright.messages import (
    PAGE,
    Fix,
    Problem,
    ProblemView,
    Reader,
    Text,
    by_medium,
    joined,
    listing,
    tr,
    trn,
)

HEAVY = Problem(
    "not-a-number",
    tr('"{cell}" is not a number.', cell="{heavy}"),
    Fix(tr("Type one."), terminal=tr("Use --words."), setting=("stats", "weight", "words")),
    file="zoo.csv",
    row=1400,
    column="Weight",
)


def test_a_problem_is_worded_for_a_terminal_or_a_page_and_braces_in_a_cell_stay_text():
    assert str(HEAVY) == 'zoo.csv, row 1400, column "Weight": "{heavy}" is not a number. Use --words.'
    assert HEAVY.text.words(PAGE) == '"{heavy}" is not a number. Type one.'


def test_the_colon_after_a_place_is_spaced_as_the_language_does():
    assert HEAVY.text_with_place.words(Reader("fr")).count("\N{NO-BREAK SPACE}: ") == 1


def test_a_page_is_told_a_key_only_if_it_sent_the_file():
    problem = Problem("bad", tr("It is wrong."), setting=("stats", "sum", "formula"))
    assert (str(problem), problem.text_with_place.words(PAGE)) == (
        "stats.sum.formula: It is wrong.",
        "It is wrong.",
    )


def test_json_has_the_code_the_arguments_and_the_fix():
    shown = msgspec.to_builtins(ProblemView.of(HEAVY), enc_hook=PAGE.encode)
    assert (shown["code"], shown["arguments"], shown["row"]) == ("not-a-number", {"cell": "{heavy}"}, 1400)
    assert shown["fix"] == {"text": "Type one.", "setting": ("stats", "weight", "words"), "values": ()}


def test_a_text_is_stored_as_data_and_one_of_the_first_release_as_it_was():
    cards = trn("{count} card", "{count:,} cards", 1200)
    text = joined(
        [tr("{what}: {names}.", what=cards, names=listing("ABCDE", most=3)), by_medium(page=tr("Hi."))]
    )
    back = msgspec.json.decode(
        msgspec.json.encode(text, enc_hook=Text.store), type=Text, dec_hook=Text.restore
    )
    assert (back, back.words(PAGE)) == (text, "1,200 cards: A, B and 3 more. Hi.")
    old = msgspec.json.decode(b'{"message": "Too {big}.", "row": 2}', type=Problem, dec_hook=Text.restore)
    assert str(old) == "row 2: Too {big}."


def test_an_error_crosses_to_another_process_and_a_program_may_raise_its_own():
    assert pickle.loads(pickle.dumps(CardwrightError(HEAVY))).problem.code == "not-a-number"
    assert str(CardwrightError("My bot gave up.")) == "My bot gave up."
