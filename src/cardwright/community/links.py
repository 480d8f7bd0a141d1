"""Private links. Their tokens are worked out from the deck's edit token, so the database cannot give one."""

import hmac
import secrets
from dataclasses import dataclass

from cardwright.hosting.site import Site
from cardwright.hosting.tokens import hashed

_TOKEN_BYTES = 24


@dataclass(frozen=True, slots=True)
class Links:
    edit_token: str
    site: Site

    def fresh(self) -> tuple[str, str]:
        """A new link's salt, and the hash by which its token will be known."""
        salt = secrets.token_hex(16)
        return salt, hashed(self.token(salt))

    def to_card(self, salt: str) -> str:
        return card_url(self.site, self.token(salt))

    def to_invitation(self, salt: str) -> str:
        return f"{self.site.url}/propose#{self.token(salt)}"

    def token(self, salt: str) -> str:
        signed = hmac.digest(self.edit_token.encode(), salt.encode(), "sha256")
        # Hexadecimal, since a mail program drops a link's last character if it is "-" or "_".
        return signed[:_TOKEN_BYTES].hex()


def card_url(site: Site, token: str) -> str:
    """A browser never sends what follows "#", so no log has it. Nor is the deck's id here: it shows all."""
    return f"{site.url}/card#{token}"
