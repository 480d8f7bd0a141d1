import pytest

from cardwright.deck.layout import filled
from cardwright.deck.rich_text import parse_text, plain_text


def drawn(text):
    """Each span in a notation of the test's own."""

    def span(each):
        words = f"icon({each.icon})" if each.icon else each.text
        words = f"I({words})" if each.italic else words
        return f"B({words})" if each.bold else words

    return [line.marker + "".join(map(span, line.spans)) for line in parse_text(text)]


@pytest.mark.parametrize(
    ("text", "lines"),
    [
        ("**Play:** draw *one* more.", ["B(Play:) draw I(one) more."]),
        ("***Now*** and **then *again***", ["B(I(Now)) and B(then )B(I(again))"]),
        ("**太字**を読む", ["B(太字)を読む"]),
        ("a\nb\\nc%nd<br>e<br/>f", list("abcdef")),
        ("\\nOne\n\nTwo<br>", ["One", "", "Two"]),
        ("2 :coin:, {Gold Coin} or **[gem]**", ["2 icon(coin), icon(gold-coin) or B(icon(gem))"]),
        ("{2}{R}", ["icon(2)icon(r)"]),
        ("Roll:\n1 - Miss\n- Hit\n* Run", ["Roll:", "1 -Miss", "•Hit", "•Run"]),
        (r"\*not\* \[this]", ["*not* [this]"]),
    ],
)
def test_marks_become_data(text, lines):
    assert drawn(text) == lines


@pytest.mark.parametrize(
    "text",
    [
        '#panic("x")',
        "<script>alert(1)</script>",
        "2*3*4",
        "2 * 3 * 4",
        "**open",
        "*/*",
        "At 10:30:15",
        "- 1 life",
        "_a_ $x$",
    ],
)
def test_everything_else_stays_literal(text):
    assert drawn(text) == [text]


def test_stars_around_a_column_in_a_layout_reach_each_of_its_lines():
    cells = {"Name": "Rat", "Flavour": "One.<br>Two.\nA *big* one."}
    assert filled("{{{Name}}}\n*{Flavour}*", cells.get) == "{Rat}\n*One.*\n*Two.*\nA *big* one."


def test_plain_text_has_no_marks_and_one_line():
    assert plain_text("**Play:** pick\n- *one* :coin:") == "Play: pick • one :coin:"
