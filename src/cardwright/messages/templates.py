"""`tr`, `trn` and `trc` for Jinja templates."""

from collections.abc import Callable
from functools import partial
from typing import Any

from jinja2 import pass_context
from jinja2.runtime import Context
from markupsafe import Markup, escape

from cardwright.messages.text import Reader, Text, tr, trc, trn


def template_functions(reader: Reader) -> dict[str, object]:
    """What a template needs to speak to this reader. Import macros `with context` to pass it on."""
    functions = {each.__name__: partial(_as_markup, reader, each) for each in (tr, trn, trc)}
    return {"reader": reader, "language": reader.language, **functions}


@pass_context
def worded(context: Context, value: object) -> object:
    """The environment's `finalize`: a Text that a template prints is put into its reader's words."""
    return value.words(context["reader"]) if isinstance(value, Text) else value


def _as_markup(reader: Reader, make: Callable[..., Text], /, *sources: Any, **arguments: Any) -> Markup:
    """The sentence is escaped, and so is each argument that is not markup, such as a link, already."""
    markup = {name: each for name, each in arguments.items() if isinstance(each, Markup)}
    # A user's text has no NUL, so these mark the places safely.
    marks = {name: f"\0{name}\0" for name in markup}
    html = escape(make(*sources, **arguments | marks).words(reader))
    for name, mark in marks.items():
        html = html.replace(mark, markup[name])
    return html
