"""The HTTP API, a router for each subject. docs/api.md describes it."""

from cardwright.web.routes import decks, health, icons, invitations, lifecycle, owner, pictures, seats, tables

ROUTERS = [
    module.router for module in (tables, seats, lifecycle, invitations, decks, pictures, icons, health)
]
ROUTERS += [owner.ticket_router, owner.router]
