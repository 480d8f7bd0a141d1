"""What the packaged app relies on. `python -m scripts.app.smoke` tries a real build."""

import io
import os
import re
import subprocess
import sys
from pathlib import Path
from urllib.parse import urlsplit
from urllib.request import url2pathname

import pytest
from PIL import Image

from cardwright.cli import packaged
from scripts.app.contents import PACKAGE, ROOT, dependencies, excluded_modules, own_files
from scripts.app.licences import write_licences

SOURCES = {file: file.read_text(encoding="utf-8") for file in PACKAGE.rglob("*.py")}


def test_the_app_runs_a_module_as_python_would():
    svg = b'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 3 2"/>'
    words = [ROOT / "scripts/app/start.py", "-P", "-m", "cardwright.pictures.svg_renderer", "30", "20"]
    drawn = subprocess.run([sys.executable, *words], input=svg, stdout=subprocess.PIPE, check=True)
    assert Image.open(io.BytesIO(drawn.stdout)).size == (30, 20)


def test_python_is_started_only_in_the_way_that_the_app_understands():
    odd = [file.name for file, text in SOURCES.items() if re.search(r'sys\.executable, (?!"-P", "-m")', text)]
    assert odd == []


def test_nothing_that_the_source_imports_is_left_out_but_postgresql():
    imported = {
        name for text in SOURCES.values() for name in re.findall(r"^ *(?:from|import) (\w+)", text, re.M)
    }
    assert imported & set(excluded_modules()) <= {"psycopg"}


def test_migrations_and_fonts_are_shipped_as_files():
    shipped = {Path(folder, Path(file).name).as_posix() for file, folder in own_files()}
    assert "cardwright/storage/migrations/versions/0002_drafts.py" in shipped
    assert any(name.endswith(".ttf") for name in shipped)
    assert "cardwright/errors.py" not in shipped


def test_every_library_has_its_licence(tmp_path):
    write_licences(tmp_path, [])
    assert {"typst", "pydantic-core"} <= dependencies().keys()
    assert {"cardwright", "python", *dependencies()} <= {folder.name for folder in tmp_path.iterdir()}


def test_a_double_click_that_fails_shows_why_in_the_browser(tmp_path, monkeypatch, capsys):
    (tmp_path / "Zoë").touch()
    opened = []
    monkeypatch.setattr(
        os, "environ", {**os.environ, "CARDWRIGHT_DATA": str(tmp_path / "Zoë"), "BROWSER": ""}
    )
    monkeypatch.setattr(sys, "argv", ["cardwright"])
    monkeypatch.setattr("webbrowser.open", opened.append)
    with pytest.raises(SystemExit, match="1"):
        packaged.main()
    message = Path(url2pathname(urlsplit(opened[0]).path))
    assert message.read_text(encoding="utf-8-sig") == f"Cardwright has stopped.\n\n{capsys.readouterr().err}"
    assert "Zoë" in message.read_text(encoding="utf-8")
    message.unlink()
