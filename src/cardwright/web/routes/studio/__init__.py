"""The studio's addresses. docs/studio.md describes them."""

from cardwright.web.routes.studio import design, draft, pages, pictures, powers, start, trial

STUDIO_ROUTERS = [module.router for module in (start, draft, pictures, design, powers, trial, pages)]
