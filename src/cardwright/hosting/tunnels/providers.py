"""Which program makes the tunnel, and where its output gives the address."""

import os
import re
import shutil
import sys
from dataclasses import dataclass

from cardwright.messages import Fix, Problem, Text, tr, verbatim

NO_PROVIDER = Problem(
    "no-tunnel-program",
    tr("This computer has no program that can give it an address on the internet."),
    Fix(tr("Install Cloudflare’s free cloudflared, or an OpenSSH client, and try again.")),
)
_ADDRESS = r"https://(?:[a-z0-9-]+(?:\.[a-z0-9-]+)*|\[[0-9a-f:]+\])(?::[0-9]{1,5})?"
# An app that the Finder starts does not get the terminal's PATH.
_HOMEBREW = "/opt/homebrew/bin:/usr/local/bin"
_SSH_OPTIONS = (
    "BatchMode=yes",
    "StrictHostKeyChecking=accept-new",
    # The service needs no key, and the user's would tell it who they are.
    "PubkeyAuthentication=no",
    "ForwardAgent=no",
    "ForwardX11=no",
    "ControlPath=none",
    "ExitOnForwardFailure=yes",
    "ConnectTimeout=20",
    "ServerAliveInterval=10",
    "ServerAliveCountMax=3",
)


@dataclass(frozen=True, slots=True)
class Provider:
    id: str
    name: Text
    command: str | tuple[str, ...]
    """A string is for the shell."""
    address: re.Pattern[str]
    """Its first group."""
    moves: bool = False
    """Whether it may announce another address while it runs."""

    def command_for(self, port: int) -> str | list[str]:
        if isinstance(self.command, str):
            return self.command.replace("{port}", str(port))
        return [word.replace("{port}", str(port)) for word in self.command]


def find_provider() -> Provider | None:
    if own := os.environ.get("CARDWRIGHT_TUNNEL", "").strip():
        name = tr("the service that was set up on this computer")
        return Provider("own", name, own, re.compile(f"({_ADDRESS})", re.IGNORECASE))
    if program := _find_cloudflared():
        command = (program, "tunnel", "--no-autoupdate", "--url", "http://127.0.0.1:{port}")
        # It prints the addresses of its terms first, and that of its API when it fails.
        address = re.compile(r"(https://(?!api\.)[a-z0-9-]+\.trycloudflare\.com)")
        return Provider("cloudflare", verbatim("Cloudflare (trycloudflare.com)"), command, address)
    if program := shutil.which("ssh"):
        options = (word for option in _SSH_OPTIONS for word in ("-o", option))
        forward = (program, "-T", *options, "-R", "80:127.0.0.1:{port}", "nokey@localhost.run")
        # Its greeting is full of other addresses.
        address = re.compile(rf"(?:tls termination, |(?=https://[a-z0-9-]+\.lhr\.life))({_ADDRESS})")
        return Provider("localhost.run", verbatim("localhost.run"), forward, address, moves=True)
    return None


def _find_cloudflared() -> str | None:
    in_homebrew = shutil.which("cloudflared", path=_HOMEBREW) if sys.platform == "darwin" else None
    return shutil.which("cloudflared") or in_homebrew
