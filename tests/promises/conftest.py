import json
import shutil

import pytest

from tests.promises.store import STORED, releases_with
from tests.web.conftest import nothing_unexpected, serve

__all__ = ["nothing_unexpected", "serve"]


@pytest.fixture(params=releases_with())
def expected(request, tmp_path, monkeypatch):
    """What a release said of its sample. The test works in a copy of that sample."""
    shutil.copytree(STORED / request.param, tmp_path, dirs_exist_ok=True)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("CARDWRIGHT_DATA", str(tmp_path / "data"))
    monkeypatch.setenv("no_proxy", "*")
    return json.loads((tmp_path / "expected.json").read_bytes())
