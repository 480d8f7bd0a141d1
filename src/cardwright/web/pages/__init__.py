"""The HTML pages. Each is a thin frame, which its script fills from the API."""

from cardwright.web.pages.static_files import install
from cardwright.web.pages.templates import error_answer, page

__all__ = ["error_answer", "install", "page"]
