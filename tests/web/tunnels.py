"""Stand-ins for the tunnel services. PATH has nothing else that could reach the real ones."""

import getpass
import os
import shutil
import subprocess
from contextlib import ExitStack, contextmanager
from pathlib import Path
from types import SimpleNamespace

import pytest

from tests.storage.ports import free_port, listening
from tests.web.players import eventually
from tests.web.test_proxy import NGINX, nginx

SSH, SSHD = shutil.which("ssh"), shutil.which("sshd", path="/usr/sbin")
needs_sshd = pytest.mark.skipif(
    not (SSH and SSHD and NGINX), reason="It needs sshd and nginx: apt install openssh-server nginx."
)


def only_programs(monkeypatch, folder, **scripts):
    """PATH then has these shell scripts, `sleep` and `openssl`. Each script notes its runs in NAME.ran."""
    (programs := folder / "programs").mkdir()
    for name in ("sleep", "openssl"):
        (programs / name).symlink_to(shutil.which(name))
    for name, script in scripts.items():
        (programs / name).write_text(f'#!/bin/sh\necho "$$ $*" >> {folder}/{name}.ran\n{script}\n')
        (programs / name).chmod(0o755)
    monkeypatch.setenv("PATH", str(programs))
    monkeypatch.delenv("CARDWRIGHT_TUNNEL")


def runs(folder, name):
    """The process id and the arguments of each."""
    lines = (folder / f"{name}.ran").read_text().splitlines()
    return [(int(process), arguments) for process, _, arguments in (line.partition(" ") for line in lines)]


def has_ended(process):
    try:
        os.kill(process, 0)
    except ProcessLookupError:
        return True
    return False


@contextmanager
def ssh_service(folder):
    """A real sshd, with nginx giving its forwarded port TLS. `new_address` ends the one before."""
    ssh_port, forwarded = free_port(), free_port()
    for key in ("host", "user"):
        subprocess.run(["ssh-keygen", "-q", "-t", "ed25519", "-N", "", "-f", folder / key], check=True)
    announced = folder / "address"
    greeting = "echo Help is at https://help.example/"
    address = f'echo "x tunneled with tls termination, $(cat {announced})"'
    (folder / "sshd.conf").write_text(
        f"ListenAddress 127.0.0.1:{ssh_port}\nHostKey {folder}/host\nAuthorizedKeysFile {folder}/user.pub\n"
        f"PidFile none\nStrictModes no\nPasswordAuthentication no\nForceCommand {greeting}; {address}; cat\n"
    )
    if os.getuid() == 0:
        Path("/run/sshd").mkdir(exist_ok=True)
    # The app's own options, but for the service's name and port 80.
    client = f"""for word do
  shift
  case $word in
    *@*) word={getpass.getuser()}@127.0.0.1 ;;
    80:*) word=127.0.0.1:{forwarded}:${{word#80:}} ;;
  esac
  set -- "$@" "$word"
done
exec {SSH} -F /dev/null -o HostName=127.0.0.1 -p {ssh_port} -i {folder}/user -o PubkeyAuthentication=yes \\
  -o UserKnownHostsFile={folder}/known "$@"
"""
    with (
        subprocess.Popen([SSHD, "-D", "-f", folder / "sshd.conf", "-E", folder / "sshd.log"]) as sshd,
        ExitStack() as front,
    ):

        def new_address(host):
            front.close()
            front.enter_context(nginx(folder, port := free_port(), f"http://127.0.0.1:{forwarded}"))
            announced.write_text(url := f"https://{host}:{port}")
            return url

        try:
            eventually(lambda: sshd.poll() is not None or listening(ssh_port))
            yield SimpleNamespace(client=client, new_address=new_address)
        finally:
            sshd.terminate()
