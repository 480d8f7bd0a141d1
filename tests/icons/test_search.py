import pytest

from cardwright.icons import bundled_icon, search_icons
from cardwright.icons.bundle import icon_names
from cardwright.icons.vocabulary import LANGUAGES, entries, words_of


@pytest.mark.parametrize("topic", ["things", "stats", "groups"])
def test_every_word_is_written_as_it_is_looked_up_and_leads_to_a_real_icon(topic):
    for language in LANGUAGES:
        for word, entry in entries(topic, language).items():
            assert " ".join(words_of(word)) == word
            assert None not in (*entry, *entry.values())
            assert entry["icon"] in icon_names() or (topic == "groups" and not entry["icon"])


def test_an_icon_is_found_by_its_name_or_its_english_word_and_by_nothing_else():
    assert [bundled_icon(name).name for name in ("magnet", "coin")] == ["magnet", "crown-coin"]
    assert [bundled_icon(name) for name in ("", "2", "r", "attack", "../LICENSE")] == [None] * 5


@pytest.mark.parametrize(
    ("typed", "first"),
    [
        ("Magnet", "magnet"),
        ("magne", "magnet"),
        ("swords", "broadsword"),
        ("Löwe", "lion"),
        ("bolt ice", "ice-bolt"),
    ],
)
def test_the_best_match_comes_first(typed, first):
    assert search_icons(typed)[0] == first


def test_a_word_of_another_language_finds_what_its_english_word_does():
    assert set(search_icons("Drache")) >= set(search_icons("dragon")) > {"dragon-orb"}
