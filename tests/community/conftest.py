from tests.web.conftest import nothing_unexpected, serve, server

__all__ = ["nothing_unexpected", "serve", "server"]
