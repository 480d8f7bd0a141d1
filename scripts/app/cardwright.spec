"""PyInstaller's recipe for the app. `python -m scripts.app.build` runs it."""

import sys
from pathlib import Path

from PyInstaller.building.api import COLLECT, EXE, PYZ
from PyInstaller.building.build_main import Analysis
from PyInstaller.config import CONF
from PyInstaller.utils.hooks import collect_data_files, collect_submodules, copy_metadata

from scripts.app.contents import PACKAGE, PROJECT, ROOT, excluded_modules, own_files, own_modules
from scripts.app.licences import write_licences

WORK = Path(CONF["workpath"])
# Every Linux desktop has these, and Windows 10 has its C library.
SYSTEM_LIBRARIES = ("libgcc_s.", "libstdc++.", "api-ms-win-", "ucrtbase.")
# The first says where the app was built, and the others are libraries' source code.
UNUSED_FILES = ("direct_url.json", ".c", ".h", ".pxd", ".pxi", ".pyi", ".pyx")


def draw_icon():
    """PyInstaller turns it into the system's own format."""
    from cardwright.pictures.svg_renderer import draw

    icon = WORK / "icon.png"
    icon.write_bytes(draw((PACKAGE / "web/static/logo.svg").read_text(encoding="utf-8"), 1024, 1024))
    return str(icon)


def windows_properties():
    """The name that the firewall's question and Task Manager show."""
    from PyInstaller.utils.win32 import versioninfo as info

    numbers = (*map(int, PROJECT["version"].split(".")[:3]), 0)
    words = {
        "FileDescription": "Cardwright",
        "ProductName": "Cardwright",
        "ProductVersion": PROJECT["version"],
    }
    table = info.StringTable("040904B0", [info.StringStruct(*pair) for pair in words.items()])
    english = info.VarFileInfo([info.VarStruct("Translation", [0x0409, 0x04B0])])
    return info.VSVersionInfo(info.FixedFileInfo(numbers, numbers), [info.StringFileInfo([table]), english])


analysis = Analysis(
    [str(ROOT / "scripts/app/start.py")],
    pathex=[str(PACKAGE.parent)],
    datas=[*own_files(), *copy_metadata("cardwright"), *collect_data_files("chardet")],
    hiddenimports=[*own_modules(), "pi_heif", *collect_submodules("chardet")],
    excludes=excluded_modules(),
)
binaries = [each for each in analysis.binaries if not Path(each[0]).name.startswith(SYSTEM_LIBRARIES)]
files = [each for each in analysis.datas if not each[0].endswith(UNUSED_FILES)]
program = EXE(
    PYZ(analysis.pure),
    analysis.scripts,
    name="cardwright",
    exclude_binaries=True,
    upx=False,
    icon=None if sys.platform == "linux" else draw_icon(),
    version=windows_properties() if sys.platform == "win32" else None,
)
folder = COLLECT(program, binaries, files, name="Cardwright", upx=False)
write_licences(Path(folder.name, "licences"), [Path(source) for _, source, _ in binaries])

if sys.platform == "darwin":
    from PyInstaller.building.osx import BUNDLE

    BUNDLE(
        folder,
        name="Cardwright.app",
        icon=draw_icon(),
        bundle_identifier="cardwright",
        version=PROJECT["version"],
        # Its window is the browser, so it has no place in the Dock.
        info_plist={"LSUIElement": True, "LSBackgroundOnly": False},
    )
