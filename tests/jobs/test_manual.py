"""The manual names every address, and every choice of every job."""

import re
from pathlib import Path
from typing import get_args

import pytest

from cardwright.jobs.requests import AnyJobRequest
from cardwright.web.routes import fetching, jobs, member, organiser

MANUAL = (Path(__file__).parents[2] / "docs/api.md").read_text(encoding="utf-8")


@pytest.mark.parametrize("module", [jobs, fetching, member, organiser])
def test_every_route(module):
    for route in (route for route in module.router.routes if route.include_in_schema):
        path = re.sub(r"\{.*?\}", "[A-Z]+", route.path)
        assert re.search(f"`{min(route.methods)} {path}`", MANUAL), route.path


def test_every_choice():
    words = {word for kind in get_args(AnyJobRequest) for word in (kind().kind, *kind.__struct_fields__)}
    assert not [word for word in words if f"`{word}`" not in MANUAL]
