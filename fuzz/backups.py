"""Backups: any file is refused in words, or gives decks that open."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from random import Random

from fuzz.campaign import Attempt, Target, run
from fuzz.mutations import changed_json, changed_zip
from fuzz.serving import own_server

_STORED = Path(__file__).parents[1] / "tests/promises/stored"


def seeds() -> Iterator[bytes]:
    """Each deck of the stored samples by itself, since a whole backup is slow to restore."""
    import io
    from zipfile import ZipFile

    for file in sorted(_STORED.glob("*/backup.zip")):
        with ZipFile(file) as whole:
            index = json.loads(whole.read("cardwright-backup.json"))
            for deck in index["decks"]:
                wanted = (f"{deck['id']}/version", f"{deck['id']}/drafts/{deck['revision']}.", "pictures/")
                with ZipFile(packed := io.BytesIO(), "w") as one:
                    for name in (name for name in whole.namelist() if any(each in name for each in wanted)):
                        one.writestr(name, whole.read(name))
                    alone = index | {"decks": [deck | {"revisions": []}]}
                    one.writestr("cardwright-backup.json", json.dumps(alone))
                yield packed.getvalue()


def mutate(data: bytes, chance: Random) -> bytes:
    return changed_zip(data, chance, changed_json)


@contextmanager
def prepared() -> Iterator[Attempt]:
    with own_server(has_owner=True) as server:

        def ask(method: str, path: str, token: str = "", **more: bytes):
            headers = {"authorization": f"Bearer {token or server.services.owner.token}"}
            answer = server.http.request(method, path, headers=headers, **more)
            server.raise_failures()
            assert answer.status_code < 500, f"{method} {path}: {answer.text}"
            return answer

        def attempt(data: bytes) -> bool:
            try:
                restored = ask("POST", "/api/owner/restore", content=data)
                for deck in ask("GET", "/api/owner/decks").json():
                    token = ask("POST", f"/api/owner/decks/{deck['id']}/token").json()["token"]
                    for part in ("", "/draft", "/members"):
                        ask("GET", f"/api/decks/{deck['id']}{part}", token)
                    ask("DELETE", f"/api/decks/{deck['id']}", token)
                return restored.is_success
            finally:
                for stored, _ in (store := server.services.decks.store).editable():
                    store.erase(stored.id)

        yield attempt


TARGET = Target("backups", seeds, mutate, prepared)

if __name__ == "__main__":
    run(TARGET)
