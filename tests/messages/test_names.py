"""Words that data files hold are repeated in the source for translators, and the two must agree."""

import json

from cardwright.printing.theme import bundled_themes
from cardwright.reading.heading import read_heading
from cardwright.sources.wikidata.topics import TOPICS
from scripts.messages import PACKAGE, texts_in

SCRIPTS = PACKAGE / "web/static/js"


def words_in(file):
    return {each.text for each in texts_in(file)}


def test_every_theme_is_described():
    assert set(bundled_themes().values()) <= words_in(SCRIPTS / "studio/look-names.js")


def test_every_sticker_is_named():
    stickers = json.loads((PACKAGE / "web/static/stickers/stickers.json").read_text("utf-8"))
    names = {name.replace("-", " ").capitalize() for name in stickers}
    assert names == words_in(SCRIPTS / "studio/easel/sticker-names.js")


def test_every_ready_topic_has_its_title_and_labels():
    labels = {read_heading(header).label for topic in TOPICS.values() for header in topic["stats"]}
    assert labels | {topic["title"] for topic in TOPICS.values()} <= words_in(PACKAGE / "sources/labels.py")
