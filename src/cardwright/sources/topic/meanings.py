"""Asks which items were meant by what was typed, or takes the likeliest."""

import re
from collections.abc import Mapping, Sequence

from cardwright.errors import CardwrightError
from cardwright.messages import Fix, Problem, Text, by_medium, joined, listing, shortened, tr, verbatim
from cardwright.reading.text import tidy
from cardwright.sources.questions import Ask, QuestionOption, SourceQuestion
from cardwright.sources.topic.graph import Graph
from cardwright.sources.topic.search import Search

MOST_CARDS = 120

_LONGEST_NAME = 100
_MOST_OPTIONS = 6


def split_names(about: str) -> list[str]:
    """One of them alone is a topic. On lines of their own, names may have commas in them."""
    lines = about.strip().splitlines()
    parts = lines if len(lines) > 1 else re.split("[,;，、،]", about)
    names = (tidy(re.sub(r"^\s*(?:\d+[.)]|[-*•])\s", "", part))[:_LONGEST_NAME] for part in parts)
    return list(dict.fromkeys(filter(None, names)))


def check_topic_size(cards: int) -> None:
    if cards > MOST_CARDS:
        message = tr("A deck from a topic or from names has {most} cards at most.", most=MOST_CARDS)
        raise CardwrightError(Problem("topic-too-large", message, Fix(tr("Ask for fewer cards."))))


def meant_items(about: str, graph: Graph, api: str, ask: Ask | None) -> str:
    """Their numbers, separated by commas."""
    names, search = split_names(about), Search(graph, api)
    check_topic_size(len(names))
    found = {names[0]: search.topics(names[0])} if len(names) == 1 else search.things(names)
    if not any(found.values()):
        message = tr('Wikidata has nothing for "{words}" that would make a deck.', words=shortened(about))
        advice = tr(
            "Check the spelling and the language. Try one plain word for a kind of thing, "
            "or several names with commas between them."
        )
        raise CardwrightError(Problem("topic-not-found", message, Fix(advice)))
    questions = _questions(found, graph)
    answers = ask(questions) if ask else _guesses(questions, graph)
    return ",".join(dict.fromkeys(filter(None, answers)))


def _questions(found: Mapping[str, Sequence[str]], graph: Graph) -> list[SourceQuestion]:
    offered = [item for items in found.values() for item in items[:_MOST_OPTIONS]]
    labels, hints = graph.texts(offered, "rdfs:label"), graph.texts(offered, "schema:description")
    questions = []
    for name, items in found.items():
        options = [
            QuestionOption(item, verbatim(labels.get(item, name)), verbatim(hints.get(item, "")))
            for item in items[:_MOST_OPTIONS]
        ]
        if len(found) == 1:
            questions.append(SourceQuestion("items", tr("Which of these did you mean?"), options))
        else:
            none = QuestionOption(
                "", tr("Leave it out") if items else tr("Not found, so left out"), verbatim("")
            )
            questions.append(SourceQuestion("items", verbatim(name), [*options, none]))
    return questions


def _guesses(questions: Sequence[SourceQuestion], graph: Graph) -> list[str]:
    """The likeliest of each, with a note of what was taken."""
    if len(questions) == 1:
        first, *others = questions[0].options
        heading = (
            by_medium(terminal=tr("For another meaning, add --items and its number:")) if others else None
        )
        lines = [tr("Taken to mean:"), _line(first), heading, *map(_line, others)]
    else:
        lines = [
            tr("Taken to mean:"),
            *(_line(each.options[0]) for each in questions if each.options[0].value),
        ]
    graph.session.note("meaning-guessed", joined(lines, "\n"))
    if unknown := [each.title for each in questions if not each.options[0].value]:
        message = tr("Wikidata does not have {names}.", names=listing(unknown, most=6))
        graph.session.warnings.append(Problem("name-not-found", message, Fix(tr("Check the spelling."))))
    return [each.options[0].value for each in questions]


def _line(option: QuestionOption) -> Text:
    return joined([f"  {option.value}", joined([option.label, option.hint], ": ")])
