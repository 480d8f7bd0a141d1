"""A web page as its reader sees it."""

import re
from contextlib import suppress
from urllib.parse import urljoin

from selectolax.lexbor import LexborHTMLParser, LexborNode
from w3lib.encoding import html_to_unicode

from cardwright.net import Reply
from cardwright.reading.text import tidy

_UNSEEN_TAGS = {"script", "style", "template", "noscript", "svg"}
_UNSEEN_CLASSES = {"reference", "sortkey", "noprint", "mw-editsection", "sr-only", "visually-hidden"}
_UNSEEN_STYLE = re.compile(r"display\s*:\s*none|visibility\s*:\s*hidden", re.IGNORECASE)
_BLOCKS = {"br", "p", "div", "li", "tr", "td", "th", "dd", "dt", "hr", "h1", "h2", "h3", "h4"}
_RAISED = str.maketrans("0123456789-−", "⁰¹²³⁴⁵⁶⁷⁸⁹⁻⁻")
_CANDIDATE = re.compile(r"([^\s,]\S*)\s+(\d+(?:\.\d+)?)[wx]\s*(?:,|$)")
_BACKGROUND = re.compile(r"""url\(\s*["']?([^"')]+)""")
_ADDRESS_ATTRIBUTES = ("data-src", "data-original", "data-lazy-src", "src", "content", "href")


def is_page(reply: Reply) -> bool:
    """Judged by how it starts: sites send CSV and JSON as text/html too."""
    return reply.body[:1000].removeprefix(b"\xef\xbb\xbf").lstrip().startswith(b"<")


class WebPage:
    def __init__(self, reply: Reply) -> None:
        self.tree = LexborHTMLParser(html_to_unicode(reply.headers.get("content-type"), reply.body)[1])
        self._base = absolute_url(reply.url, self.attribute("base[href]", "href")) or reply.url

    @property
    def title(self) -> str:
        node = self.tree.css_first("h1") or self.tree.css_first("title")
        return text_of(node) if node else ""

    def attribute(self, selector: str, name: str) -> str:
        node = self.tree.css_first(selector)
        return (node.attributes.get(name) or "") if node else ""

    def address(self, link: str) -> str:
        return absolute_url(self._base, link)

    def picture(self, node: LexborNode) -> str:
        """The address of the largest version of the picture that a node is or holds."""
        written = (node.css_first("img") or node).attributes
        sizes = _CANDIDATE.findall(written.get("data-srcset") or written.get("srcset") or "")
        links = [link for link, _ in sorted(sizes, key=lambda each: -float(each[1]))]
        links += [written.get(name) or "" for name in _ADDRESS_ATTRIBUTES]
        links += _BACKGROUND.findall(written.get("style") or "")
        return next(filter(None, map(self.address, links)), "")


def absolute_url(base: str, link: str) -> str:
    """The web address that a link leads to, or nothing."""
    with suppress(ValueError):
        address = urljoin(base, link.strip())
        if link.strip() and address.lower().startswith(("http://", "https://")):
            return address
    return ""


def text_of(node: LexborNode) -> str:
    return " ".join(lines_of(node))


def html_text(html: str) -> str:
    body = LexborHTMLParser(html).body
    return text_of(body) if body else ""


def lines_of(node: LexborNode) -> list[str]:
    """Without footnote marks, sort keys or whatever else is hidden."""
    parts = []
    waiting: list[LexborNode | str] = [*reversed(list(node.iter(include_text=True)))]
    while waiting:
        each = waiting.pop()
        if isinstance(each, str):
            parts.append(each)
        elif each.tag == "-text":
            parts.append((each.text_content or "").replace("\n", " "))
        elif each.tag == "sup" and not is_unseen(each):
            parts.append(_raised(each))
        elif each.is_element_node and not is_unseen(each):
            edge = "\n" if each.tag in _BLOCKS else ""
            waiting += [edge, *list(each.iter(include_text=True))[::-1], edge]
    return list(filter(None, map(tidy, "".join(parts).split("\n"))))


def is_unseen(node: LexborNode) -> bool:
    written = node.attributes
    return (
        node.tag in _UNSEEN_TAGS
        or "hidden" in written
        or not _UNSEEN_CLASSES.isdisjoint(classes_of(node))
        or _UNSEEN_STYLE.search(written.get("style") or "") is not None
    )


def classes_of(node: LexborNode) -> list[str]:
    return (node.attributes.get("class") or "").split()


def _raised(node: LexborNode) -> str:
    """A power, as in km² or 10²⁴, stays; so does the end of "1st". Anything else is a footnote."""
    text, before = node.text(strip=True), node.prev.text() if node.prev else ""
    if re.fullmatch(r"[-−]?\d+", text) and not node.css_first("a"):
        power = re.search(r"(?:\b(?:[kcm]?m|mi|ft|in|yd|s)|(?<![\d,.])10)$", before)
        return text.translate(_RAISED) if power else ""
    if node.next and node.next.text().startswith("⁄"):
        return f" {text}"
    return text if text in ("st", "nd", "rd", "th", "er", "e", "o", "a") and before[-1:].isdigit() else ""
