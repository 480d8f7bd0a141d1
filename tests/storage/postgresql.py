"""A throwaway PostgreSQL on loopback."""

import os
import shutil
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from itertools import count
from pathlib import Path

import pytest

from tests.storage.ports import free_port, listening


def programs():
    """The folder that has initdb, or None."""
    # Under Wine, Debian's folder is there too.
    debian = Path("/usr/lib/postgresql").glob("*/bin/initdb") if sys.platform == "linux" else ()
    found = shutil.which("initdb") or max(debian, default=None)
    return found and Path(found).resolve().parent


class Cluster:
    def __init__(self, folder):
        self.data, self.port = folder / "data", free_port()
        self._folder, self._numbers = folder, count()
        # It refuses to run as root.
        self._as = {"user": "nobody"} if hasattr(os, "geteuid") and os.geteuid() == 0 else {}
        if self._as:
            shutil.chown(folder, **self._as)
        self._run("initdb", "--username=cards", "--auth=trust", "--encoding=UTF8", "--locale=C", "--no-sync")

    @property
    def pid(self):
        return int((self.data / "postmaster.pid").read_text().split()[0])

    def start(self):
        options = f"-p {self.port} -c listen_addresses=127.0.0.1 -c unix_socket_directories="
        self._run("pg_ctl", "start", "--wait", "--log", self._folder / "log", "--options", options)

    def crash(self):
        self._run("pg_ctl", "stop", "--wait", "--mode=immediate")

    def new_database(self):
        """Its URL."""
        import psycopg

        server, name = f"postgresql://cards@127.0.0.1:{self.port}", f"cards{next(self._numbers)}"
        with psycopg.connect(f"{server}/postgres", autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}")
        return f"{server}/{name}"

    @contextmanager
    def behind_pgbouncer(self, address):
        """The URL of that database through a pooler in session mode, with its other settings as they come."""
        program = shutil.which("pgbouncer", path=f"{os.environ['PATH']}{os.pathsep}/usr/sbin")
        if not program:
            pytest.skip("It needs PgBouncer: apt install pgbouncer, or brew install pgbouncer.")
        port, settings = free_port(), self._folder / "pgbouncer.ini"
        settings.write_text(
            f"[databases]\n* = host=127.0.0.1 port={self.port} user=cards\n"
            f"[pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = {port}\nunix_socket_dir =\n"
            "auth_type = any\npool_mode = session\n"
        )
        with subprocess.Popen([program, "--quiet", settings], cwd=self._folder, **self._as) as pooler:
            try:
                while not listening(port):
                    assert pooler.poll() is None
                    time.sleep(0.02)
                yield address.replace(f":{self.port}/", f":{port}/")
            finally:
                pooler.kill()

    def _run(self, program, *arguments):
        words = [programs() / program, "--pgdata", self.data, *arguments]
        subprocess.run(words, check=True, stdout=subprocess.DEVNULL, cwd=self._folder, **self._as)


@contextmanager
def running_postgresql():
    # Not under pytest's folder, which only its owner may enter.
    with tempfile.TemporaryDirectory(prefix="cardwright-postgresql-") as folder:
        cluster = Cluster(Path(folder))
        cluster.start()
        try:
            yield cluster
        finally:
            if (cluster.data / "postmaster.pid").exists():
                cluster.crash()


@pytest.fixture(scope="session")
def postgresql():
    if not programs():
        pytest.skip("It needs PostgreSQL's server: apt install postgresql, or brew install postgresql.")
    with running_postgresql() as cluster:
        yield cluster
