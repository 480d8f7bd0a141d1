"""The studio's addresses. docs/api.md describes them."""

from cardwright.web.routes.studio import (
    design,
    draft,
    fairness,
    pages,
    pictures,
    powers,
    start,
    strength,
    trial,
)

STUDIO_ROUTERS = [
    module.router for module in (start, draft, pictures, design, powers, trial, strength, fairness, pages)
]
