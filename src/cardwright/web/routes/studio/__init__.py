"""The studio's addresses. docs/studio.md describes them."""

from cardwright.web.routes.studio import draft, pages, pictures, start, trial

STUDIO_ROUTERS = [module.router for module in (start, draft, pictures, trial, pages)]
