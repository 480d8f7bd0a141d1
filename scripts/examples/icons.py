"""Pack the bundled icons from game-icons.net: python scripts/examples/icons.py (needs npm)."""

import json
import re
import zipfile

from deck_folder import EXAMPLES, npm_files

from cardwright.icons.bundle import NAMES, group_of

PACKAGE = "@iconify-json/game-icons@1.2.4"
ARCHIVE = EXAMPLES.parent / "icons" / "game-icons.zip"


def main() -> None:
    icons = json.loads(npm_files(PACKAGE)["icons.json"])["icons"]
    shown = {name: icon["body"] for name, icon in sorted(icons.items()) if not icon.get("hidden")}
    members = {NAMES: "\n".join(shown)}
    for name, body in shown.items():
        found = re.fullmatch(r'<path fill="currentColor" d="([^"]+)"/>', body)
        if found is None:
            raise SystemExit(f"{name} is not a single path.")
        members[group_of(name)] = f"{members.get(group_of(name), '')}{name} {found[1]}\n"
    with zipfile.ZipFile(ARCHIVE, "w") as archive:
        for member, text in members.items():
            # A ZipInfo has a fixed date, so the same icons always make the same file.
            archive.writestr(zipfile.ZipInfo(member), text, zipfile.ZIP_DEFLATED, compresslevel=9)
    print(f"Wrote {len(shown)} icons to {ARCHIVE}")


if __name__ == "__main__":
    main()
