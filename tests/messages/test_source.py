"""Every sentence in the source can be translated, and none that a page shows speaks of the command line."""

import ast
import re
from string import Formatter

import pytest

from scripts.messages import PACKAGE, TEMPLATE, source_files, template_text, texts_in

CALL = re.compile(r"(?<![\w.`])(?<!def )(?<!function )tr(?:n|c|Parts)?\(")
FOR_A_TERMINAL = re.compile(
    r"(?<![\w-])--[a-z]|`cardwright|deck\.toml|\[(?:stats|table|columns|look|rules|cards)\b"
)
ONLY_FROM_A_TERMINAL = ("cli/", "actions/refresh/", "sources/")


@pytest.fixture(scope="module")
def trees():
    return {
        file.relative_to(PACKAGE).as_posix(): ast.parse(file.read_text("utf-8"))
        for file in PACKAGE.rglob("*.py")
    }


@pytest.fixture(scope="module")
def calls(trees):
    """Each call in the Python source, with its file and the keywords that it lies within."""

    def within(node, keywords):
        if isinstance(node, ast.Call) and isinstance(node.func, ast.Name):
            yield node, keywords
        for child in ast.iter_child_nodes(node):
            yield from within(child, (*keywords, node.arg) if isinstance(node, ast.keyword) else keywords)

    return [
        (f"{file}:{call.lineno}", call, keywords)
        for file, tree in trees.items()
        for call, keywords in within(tree, ())
    ]


def sentences(call):
    first, last = {"tr": (0, 1), "trn": (0, 2), "trc": (1, 2)}.get(call.func.id, (0, 0))
    return [each.value for each in call.args[first:last] if isinstance(each, ast.Constant)]


def test_the_translators_template_is_current():
    assert TEMPLATE.read_text("utf-8") == template_text(), "Run: python -m scripts.messages"


def test_every_sentence_is_a_literal_that_is_extracted():
    written = {
        file: len(CALL.findall(file.read_text("utf-8")))
        for file in source_files()
        if "messages" not in file.parts
    }
    assert sum(written.values()) > 1000
    assert [file.name for file, count in written.items() if count != len(list(texts_in(file)))] == []


def test_every_placeholder_is_given(calls):
    def missing(call):
        given = {each.arg for each in call.keywords} | ({"count"} if call.func.id == "trn" else set())
        used = {
            name for text in sentences(call) for _, name, _, _ in Formatter().parse(text) if name is not None
        }
        return None not in given and used - given

    assert [place for place, call, _ in calls if missing(call)] == []


def test_no_error_is_raised_with_finished_words(trees, calls):
    ours = {
        node.name
        for tree in trees.values()
        for node in tree.body
        if isinstance(node, ast.ClassDef) and node.name.endswith("Error")
    }
    ours.remove("TypoError")  # Caught at the keyboard's prompt, whose own words stay in English.

    def worded(node):
        return isinstance(node, ast.JoinedStr) or isinstance(getattr(node, "value", None), str)

    assert [
        place for place, call, _ in calls if call.func.id in ours and any(map(worded, call.args[:1]))
    ] == []


def test_every_problem_has_a_code_in_kebab_case(calls):
    problems = [
        (place, call.args[:1])
        for place, call, _ in calls
        if call.func.id == "Problem" and not place.startswith("errors.py")
    ]
    assert [
        place
        for place, code in problems
        if not code
        or (isinstance(code[0], ast.Constant) and not re.fullmatch(r"[a-z0-9]+(-[a-z0-9]+)*", code[0].value))
    ] == []


def test_only_a_terminal_is_told_of_flags_commands_and_keys(calls):
    assert [
        place
        for place, call, keywords in calls
        if "terminal" not in keywords and not place.startswith(ONLY_FROM_A_TERMINAL)
        if any(FOR_A_TERMINAL.search(text) for text in sentences(call))
    ] == []
    pages = (text for file in source_files() if file.suffix != ".py" for text in texts_in(file))
    assert [(each.file.name, each.line) for each in pages if FOR_A_TERMINAL.search(str(each.text))] == []
