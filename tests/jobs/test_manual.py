"""The manual names every address, and every choice of every job."""

import re
from pathlib import Path
from typing import get_args

import pytest

from cardwright.jobs.requests import AnyJobRequest
from cardwright.web.routes import fetching, jobs, member, organiser


def manual(page):
    return (Path(__file__).parents[2] / "docs" / f"{page}.md").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("module", "page"), [(jobs, "jobs"), (fetching, "api"), (member, "community"), (organiser, "community")]
)
def test_every_route(module, page):
    for route in (route for route in module.router.routes if route.include_in_schema):
        path = re.sub(r"\{.*?\}", "[A-Z]+", route.path)
        assert re.search(f"`{min(route.methods)} {path}`", manual(page)), route.path


def test_every_choice():
    words = {word for kind in get_args(AnyJobRequest) for word in (kind().kind, *kind.__struct_fields__)}
    assert not [word for word in words if f"`{word}`" not in manual("jobs")]
