"""The `cardwright` command, with a server whose deals and bots are the same on every run."""

from dataclasses import replace
from random import Random

from cardwright.cli.main import main
from cardwright.web import server


def generator():
    """New for each game, so that a deal does not depend on the tests before it."""
    return Random(1)


if __name__ == "__main__":
    prepared = server.prepared
    server.prepared = lambda settings: prepared(replace(settings, generator=generator))
    main()
