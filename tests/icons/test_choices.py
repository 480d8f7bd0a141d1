from cardwright.community.fingerprint import fingerprint
from cardwright.editing.compile import compile_draft
from tests.studio.drafts import deck_of, draft_of, edit, edited


def test_icons_named_in_deck_toml_outlast_a_rename():
    toml = '[cards.lion]\nicon = "crown"\n[stats.weight]\nicon = "anvil"\n'
    deck = deck_of(draft_of(toml=toml), edit("set-cells", row="lion", fields={"name": "Leo"}))
    assert (deck.card["lion"].icon, deck.stat["weight"].icon) == ("crown", "anvil")


def test_a_member_is_asked_again_when_their_card_is_given_an_icon():
    drafts = (draft_of(), edited(draft_of(), edit("set-icon", row="lion", icon="pig")))
    before, after = (fingerprint(each, each.deck.card["lion"]) for each in map(compile_draft, drafts))
    assert before != after


def test_a_renamed_suit_keeps_its_icon():
    table = "Name,Kind,Suit,Amount\nDuke,character,fire,12\nThump,number,fire,3\n"
    draft = draft_of(table, '[look.suit_icons]\nfire = "campfire"\n')
    assert deck_of(draft, edit("rename-suit", suit="fire", name="heat")).look.suit_icons == {
        "heat": "campfire"
    }
