"""The first release, as a yardstick: its source from the repository's history, run by this interpreter."""

import compileall
import io
import os
import subprocess
import tarfile

from benchmarks.peers import PEERS

COMMIT = "9b4ad93"
_HOME = PEERS / f"release-{COMMIT}"


def release_environment() -> dict[str, str]:
    """The variables with which a child process imports the first release as `cardwright`."""
    if not _HOME.exists():
        archive = subprocess.check_output(["git", "archive", COMMIT, "src"], cwd=PEERS.parents[1])
        with tarfile.open(fileobj=io.BytesIO(archive)) as files:
            files.extractall(_HOME, filter="data")
        compileall.compile_dir(_HOME, quiet=1)
    return {**os.environ, "PYTHONPATH": str(_HOME / "src")}
