"""What a page downloads is made small, and means the same."""

import re

import pytest
import tree_sitter_javascript
from tree_sitter import Language, Parser

from cardwright.messages.languages import catalog
from cardwright.web.pages.script_imports import all_scripts, imported_by, source_of
from tests.web.players import Table


def tokens(source):
    nodes = [Parser(Language(tree_sitter_javascript.language())).parse(source.encode()).root_node]
    for node in nodes:
        nodes += [child for child in node.children if child.type != "comment"]
    return [(node.start_point.row, node.text) for node in nodes if not node.children]


def test_a_script_loses_only_its_comments_and_keeps_its_positions(server):
    for script in all_scripts():
        source, sent = source_of(script), server.http.get(f"/static/js/{script}").text
        assert (len(sent), tokens(sent)) == (len(source), tokens(source)), script
        assert "@param" not in sent


@pytest.mark.parametrize("address", ["/", "/studio", "/d/countries"])
def test_a_pages_styles_come_as_two_files_and_all_that_they_name_is_there(server, address):
    sheets = re.findall(r'"stylesheet" href="([^"]+)"', server.http.get(address).text)
    styles = "".join(server.http.get(each).raise_for_status().text for each in sheets)
    assert (len(sheets), "@import" in styles) == (2, False)
    named = re.findall(r'url\("\.\./([^"]+)"\)', styles)
    assert len(named) == styles.count("url(") > 0
    for file in named:
        server.http.get(f"/static/{file}").raise_for_status()


@pytest.mark.parametrize("address", ["/static/js/api.js", "/locales/de.json"])
def test_a_file_is_sent_plain_to_whoever_needs_that_and_not_again_to_whoever_has_it(server, address):
    compressed = server.http.get(address)
    plain = server.http.get(address, headers={"accept-encoding": "identity"})
    assert [each.headers.get("content-encoding") for each in (compressed, plain)] == ["gzip", None]
    assert compressed.content == plain.content
    assert server.http.get(address, headers={"if-none-match": plain.headers["etag"]}).status_code == 304


@pytest.mark.parametrize("script", ["table.js", "studio/main.js", "community/card.js", ""])
def test_a_page_gets_every_sentence_of_its_scripts(server, script):
    sent = server.http.get("/locales/de.json", params={"script": script}).json()
    scripts = (script, *imported_by(script, later_too=True)) if script else all_scripts()
    files = {f"web/static/js/{each}" for each in scripts}
    used = [each for each in catalog("de") if files.intersection(file for file, _ in each.locations)]
    assert used
    wanted = {each.id[0] if each.pluralizable else each.id for each in used}
    assert wanted <= {key.rpartition("\x04")[2] for key in sent}


def test_a_table_gets_its_games_sentences_and_not_the_studios(server):
    assert {"games/battle/team.js", "table/plain.js"} <= set(imported_by("table.js", later_too=True))
    sent = server.http.get("/locales/de.json?script=table.js").json()
    assert ("Sit down" in sent, "Add your own icons" in sent) == (True, False)


def test_large_answers_are_compressed_but_none_that_has_a_token(server):
    table = Table.make(server)
    answers = [
        server.http.get("/api/decks/countries/faces"),
        table.ask("GET", "/guide"),
        table.ask("POST", "/seats", name="Ann"),
    ]
    assert [each.headers.get("content-encoding") for each in answers] == ["gzip", "gzip", None]
