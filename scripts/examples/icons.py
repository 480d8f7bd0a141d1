"""Pack the bundled icons from game-icons.net: python scripts/examples/icons.py (needs npm)."""

import json
import re
import zipfile

from deck_folder import EXAMPLES, npm_files

PACKAGE = "@iconify-json/game-icons@1.2.4"
ARCHIVE = EXAMPLES.parent / "icons" / "game-icons.zip"


def main() -> None:
    icons = json.loads(npm_files(PACKAGE)["icons.json"])["icons"]
    shown = {name: icon["body"] for name, icon in sorted(icons.items()) if not icon.get("hidden")}
    with zipfile.ZipFile(ARCHIVE, "w") as archive:
        for name, body in shown.items():
            found = re.fullmatch(r'<path fill="currentColor" d="([^"]+)"/>', body)
            if found is None:
                raise SystemExit(f"{name} is not a single path.")
            # A ZipInfo has a fixed date, so the same icons always make the same file.
            archive.writestr(zipfile.ZipInfo(name), found[1], zipfile.ZIP_DEFLATED, compresslevel=9)
    print(f"Wrote {len(shown)} icons to {ARCHIVE}")


if __name__ == "__main__":
    main()
