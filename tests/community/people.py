"""An organiser, and the holders of the links that they hand out."""

import json
from dataclasses import dataclass

from tests.jobs.makers import Maker
from tests.web.players import bearer


@dataclass
class Holder:
    server: object
    link: str

    @property
    def token(self):
        return self.link.partition("#")[2]

    def ask(self, method, path="/card", **more):
        return self.server.http.request(method, f"/api/community{path}", headers=bearer(self.token), **more)

    def ok(self, method, path="/card", **more):
        answer = self.ask(method, path, **more)
        assert answer.is_success, answer.text
        return answer.json() if answer.content else None

    @property
    def page(self):
        return self.ok("GET")

    @property
    def face(self):
        return self.ask("GET", "/card/face").content

    def approve(self, **more):
        seen = self.page["card"]["fingerprint"]
        return self.ok("PUT", "/card/approval", json={"fingerprint": seen, **more})

    def send_picture(self, data):
        return self.ok("PUT", "/card/picture", files={"file": ("me.jpg", data)})

    def send_note(self, text):
        return self.ok("PUT", "/card/note", json={"text": text})

    def offer(self, picture=None, **by_label):
        ids = {field["label"]: field["id"] for field in self.ok("GET", "/invitation")["fields"]}
        cells = json.dumps({ids[label]: text for label, text in by_label.items()})
        files = {"file": ("me.jpg", picture)} if picture else None
        return self.ask("POST", "/invitation", data={"cells": cells}, files=files)

    def propose(self, picture=None, **by_label):
        answer = self.offer(picture, **by_label)
        assert answer.status_code == 201, answer.text
        return Holder(self.server, answer.json()["url"])


class Organiser(Maker):
    @property
    def members(self):
        return self.ok("POST", "/members")

    @property
    def statuses(self):
        return {each["name"]: each["status"] for each in self.members["members"]}

    def entry(self, name):
        listed = self.members
        return next(each for each in listed["members"] + listed["proposals"] if each["name"] == name)

    def member(self, name):
        return Holder(self.server, self.entry(name)["link"])

    def decide(self, name, verdict):
        entry = self.entry(name)
        return self.ok("POST", f"/members/{entry['row']}/{verdict}", revision=entry["revision"])

    def redo(self):
        return self.ok("POST", "/draft/redo", revision=self.draft["revision"])

    def invite(self):
        return Holder(self.server, self.ok("PUT", "/invitation")["invitation"])
