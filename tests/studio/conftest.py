from tests.web.conftest import nothing_unexpected, postgresql, serve, server

__all__ = ["nothing_unexpected", "postgresql", "serve", "server"]
