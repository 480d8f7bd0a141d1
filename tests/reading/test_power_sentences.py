"""A power's sentence, and a new battle deck's names, can be made natural in a language with cases."""

import gettext

import pytest

from cardwright.deck.parts import TRIGGERS, actions_for, targets_for
from cardwright.deck.power import Power, PowerStep
from cardwright.editing.compile import compile_draft
from cardwright.editing.new_drafts import battle_deck
from cardwright.messages import Reader, languages
from cardwright.reading.powers import read_powers

TO = "a character, as an indirect object with its preposition"
GERMAN = {
    ("a character, as a direct object", "a friend"): "eine deiner Figuren",
    (TO, "a friend"): "einer deiner Figuren",
    (TO, "an enemy"): "einem Gegner",
    ("a player, as a direct object", "the next player"): "den nächsten Spieler",
    ("a player who is stolen from", "from the next player"): "dem nächsten Spieler",
    ("a suit, as a name", "Hearts"): "Herz",
    ("a card's name", "King of {suit}"): "{suit}-König",
    ("a card's name", "{number} of {suit}"): "{suit} {number}",
    ("a card's name", "Stun"): "Betäuben",
    "hit {target} for {count}": "füge {target} {count} Schaden zu",
    "heal {target} by {count}": "heile {target} um {count}",
    "give {target} a shield": "gib {target} einen Schild",
    "stun {target} for {count} turn": "betäube {target} für {count} Zug",
    "steal a card {target}": "stiehl {target} eine Karte",
    "{first}, then {second}": "{first}, dann {second}",
    "{step} if it is {suit}": "{step}, wenn das Ziel die Farbe {suit} hat",
    "When it is hit, {steps}.": "Wenn diese Figur getroffen wird, {steps}.",
}


class German(gettext.NullTranslations):
    def gettext(self, message):
        return GERMAN.get(message, message)

    def ngettext(self, singular, plural, count):
        return GERMAN.get(singular, singular)

    def pgettext(self, context, message):
        return GERMAN.get((context, message), message)


@pytest.fixture
def german(monkeypatch):
    monkeypatch.setattr(languages, "_translations", lambda _: German())
    languages.translated.cache_clear()
    yield Reader("de")
    languages.translated.cache_clear()


def test_each_verb_gets_its_target_in_the_case_that_it_needs(german):
    def sentence(effect, kind="special"):
        return read_powers(effect, kind, ["hearts"])[0].explain().words(german)

    assert sentence("heal 2, then shield 1") == (
        "Heile eine deiner Figuren um 2, dann gib einer deiner Figuren einen Schild."
    )
    assert (
        sentence("damage 3 if hearts") == "Füge einem Gegner 3 Schaden zu, wenn das Ziel die Farbe Herz hat."
    )
    assert sentence("when hit: stun 1, then steal 1", "character") == (
        "Wenn diese Figur getroffen wird, betäube den nächsten Spieler für 1 Zug, "
        "dann stiehl dem nächsten Spieler eine Karte."
    )


def test_every_target_of_an_action_has_words():
    for when in TRIGGERS:
        for action in actions_for(when):
            targets = targets_for(when, action)
            said = {str(Power(when, (PowerStep(action.name, 2, each),)).explain()) for each in targets}
            assert len(said) == len(targets)
            assert not any("  " in each or " ." in each for each in said)


def test_a_blank_battle_deck_is_named_in_the_readers_language(german):
    deck = compile_draft(battle_deck(german)).deck
    assert {"Herz-König", "Herz 7", "Betäuben"} <= {card.name for card in deck.cards}
    assert deck.language == "de"
