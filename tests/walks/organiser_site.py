"""Plotholders, an invented forum for allotment growers, as untidy as a real one, served on loopback."""

import html
import io
import random
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import date, timedelta
from functools import cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import quote, unquote

from PIL import Image, ImageDraw, ImageFilter

ODD_NAMES = [
    "Zoë Müller",
    "Siobhán O'Leek",
    "Peas & Quiet",
    "xX_slug_slayer_Xx",
    "TheVeryLongRunnerBeanOfPlot47b",
    "Ольга",
    "Jo",
    "2sheds",
    "-=Spud=-",
    "Bee 🐝 Keeper",
    "<b>old</b>timer",
    "Nguyễn Thị Hoa",
]
FIRSTS = ["Muddy", "compost", "Old", "lazy", "Organic", "frosty", "Heirloom", "windy", "Clay", "NoDig"]
SECONDS = ["Boots", "Marrow", "Trowel", "Robin", "Rhubarb", "Wellies", "Dibber", "Kale", "Barrow", "Gnome"]
ABOUTS = [
    "Half a plot on heavy clay, and losing to the bindweed.",
    "Chillies, mostly.",
    "Retired bus driver. I grow dahlias for the show bench and potatoes for everyone else on the site.",
    "Ask me about <em>wormeries</em> &amp; you will regret it",
]


@dataclass
class Member:
    name: str
    posts: int
    likes: int
    answers: int
    solved: int
    harvest: float | None
    joined: date
    about: str
    admin: bool
    avatar: str | None


def members(count: int = 104) -> list[Member]:
    chance = random.Random(7)
    made_up = [first + second for first in FIRSTS for second in SECONDS]
    chance.shuffle(made_up)
    found = []
    for place, name in enumerate((ODD_NAMES + made_up)[:count]):
        posts = int(chance.lognormvariate(6, 1.4)) + 3
        answers = 0 if place % 23 == 5 else chance.randint(1, max(1, posts // 3))
        found.append(
            Member(
                name=name,
                posts=posts,
                likes=int(posts * chance.uniform(0.2, 9)),
                answers=answers,
                solved=chance.randint(0, answers * 2 // 3),
                harvest=None if place % 17 == 9 else round(chance.uniform(4, 320), 1),
                joined=date(2009, 1, 1) + timedelta(days=chance.randrange(5600)),
                about=ABOUTS[place % 4] if place % 3 == 0 else "",
                admin=place % 26 == 2,
                avatar=None if place % 13 == 6 else f"{place}.{('jpg', 'jpg', 'png', 'gif')[place % 4]}",
            )
        )
    return found


@cache
def avatar(file: str) -> bytes:
    """A face in a hat at 96 to 200 pixels, grainy like a photograph, or the grey stand-in."""
    stem, _, kind = file.partition(".")
    chance = random.Random(stem)
    picture = Image.new("RGB", (400, 400), "#d5d8dc")
    pen = ImageDraw.Draw(picture)
    if stem == "default":
        pen.ellipse((130, 70, 270, 210), "#99a0a8")
        pen.ellipse((60, 230, 340, 520), "#99a0a8")
    else:
        for _ in range(90):
            x, y, leaf = chance.randrange(-40, 400), chance.randrange(-40, 400), chance.randrange(50, 130)
            pen.ellipse(
                (x, y, x + leaf, y + leaf),
                f"hsl({chance.randrange(60, 170)},45%,{chance.randrange(25, 65)}%)",
            )
        picture = picture.filter(ImageFilter.GaussianBlur(7))
        pen = ImageDraw.Draw(picture)
        coat, hat = (f"hsl({chance.randrange(360)},55%,45%)" for _ in range(2))
        pen.ellipse((50, 290, 350, 560), coat)
        pen.ellipse((115, 90, 285, 310), chance.choice(["#f2c9a6", "#d9a273", "#a86b43", "#6e4429"]))
        pen.chord((110, 35, 290, 215), 180, 360, hat)
        pen.rounded_rectangle((75, 112, 325, 136), 12, hat)
        for eye in (160, 224):
            pen.ellipse((eye, 178, eye + 16, 196), "#20140c")
        pen.arc((160, 205, 240, 268), 20, 160, "#5a1d16", 6)
    side = chance.choice([96, 128, 128, 200])
    saved = io.BytesIO()
    picture.resize((side, side), Image.Resampling.LANCZOS).save(saved, {"jpg": "JPEG"}.get(kind, kind))
    return saved.getvalue()


def profile(member: Member) -> str:
    name = html.escape(member.name)
    likes = f"{member.likes / 1000:.1f}k" if member.likes >= 1000 else member.likes
    picture = f"/avatars/{member.avatar or 'default.png'}?v=3"
    harvest = "&mdash;" if member.harvest is None else f"{member.harvest}&nbsp;kg"
    answers = f"<dt>Answers:<dd>{member.answers:,}<dt>Marked as solution:<dd>{member.solved:,}"
    return f"""<!doctype html><html><head><meta charset=utf-8><title>{name} | Plotholders</title>
<body><div id=cookies>We use cookies. <button>OK</button></div>
<nav><img class="avatar small" src="/avatars/default.png" alt=""> <a href=/login>Log in</a></nav>
<div class=profile>
  <img class="avatar lazy" src="data:image/gif;base64,R0lGODlhAQABAAAAACw=" data-src="{picture}">
  <h1>
     {name}
     {"<span class=badge>Admin</span>" if member.admin else ""}</h1>
  <p class=since>Member since {member.joined.day} {member.joined:%b %Y} &middot; last seen 3 hours ago
  {f"<div class=about><p>{member.about}</div>" if member.about else ""}
  <ul class=counts>
    <li class=posts><b>{member.posts:,}</b> posts
    <li class=likes title="{member.likes:,} likes"><b>{likes}</b> likes
  </ul>
  <dl>{answers if member.answers else ""}<dt>Best harvest:<dd> {harvest} </dl>
</div><footer>&copy; Plotholders</footer>"""


@contextmanager
def plotholders(people: list[Member], port: int = 0) -> Iterator[str]:
    """Serves the people as they are at each request, so a test can change their figures."""

    class Pages(BaseHTTPRequestHandler):
        def do_GET(self) -> None:
            path = unquote(self.path.partition("?")[0])
            member = next((one for one in people if path == f"/u/{one.name}"), None)
            if member:
                self.reply(200, "text/html", profile(member).encode())
            elif path.startswith("/avatars/"):
                self.reply(200, "application/octet-stream", avatar(path.removeprefix("/avatars/")))
            elif path == "/members":
                links = (
                    f'<li><a href="/u/{quote(one.name, "")}">{html.escape(one.name)}</a>' for one in people
                )
                self.reply(200, "text/html; charset=utf-8", "".join(links).encode())
            elif path == "/robots.txt":
                self.reply(200, "text/plain", b"User-agent: *\nDisallow: /login\n")
            else:
                self.reply(404, "text/html", b"<h1>Nothing grows here</h1>")

        def reply(self, status: int, kind: str, body: bytes) -> None:
            self.send_response(status)
            self.send_header("Content-Type", kind)
            self.send_header("Content-Length", str(len(body)))
            self.end_headers()
            self.wfile.write(body)

        def log_message(self, *_: object) -> None:
            pass

    with ThreadingHTTPServer(("127.0.0.1", port), Pages) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}"
        finally:
            server.shutdown()
