import json

import msgspec
import pytest

from cardwright.messages import Text
from tests.command import cardwright
from tests.promises.surface import JSON_OUTPUTS, promised, surface


@pytest.fixture(scope="module")
def present():
    return surface()


def test_all_that_was_promised_is_still_there(present):
    assert sorted(promised() - present) == []


@pytest.mark.parametrize(
    "command",
    [
        "show heroes",
        "show countries",
        "check heroes",
        "simulate heroes --games 2",
        "balance countries --games 20 --jobs 1",
    ],
)
def test_a_commands_json_is_of_the_type_that_is_pinned(command):
    written = json.loads(cardwright(*command.split(), "--json").stdout)
    read = msgspec.convert(written, JSON_OUTPUTS[command.split()[0]], dec_hook=Text.restore)
    assert json.loads(msgspec.json.encode(read, enc_hook=str)) == written


def test_nothing_becomes_public_unnoticed(present):
    assert sorted(present - promised()) == [], "To keep them for good: python -m tests.promises.surface"
