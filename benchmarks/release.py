"""The first release, as a yardstick: its source from the repository's history, run by this interpreter."""

import compileall
import io
import os
import subprocess
import sys
import tarfile

from benchmarks.peers import PEERS

COMMIT = "9b4ad93"
_HOME = PEERS / f"release-{COMMIT}"
_LIBRARIES = PEERS / f"release-{COMMIT}-libraries"
_NO_LONGER_USED = ("charset-normalizer", "matplotlib")


def release_environment() -> dict[str, str]:
    """The variables with which a child process imports the first release as `cardwright`."""
    if not _HOME.exists():
        archive = subprocess.check_output(["git", "archive", COMMIT, "src"], cwd=PEERS.parents[1])
        with tarfile.open(fileobj=io.BytesIO(archive)) as files:
            files.extractall(_HOME, filter="data")
        compileall.compile_dir(_HOME, quiet=1)
    if not _LIBRARIES.exists():
        install = [sys.executable, "-m", "pip", "install", "--quiet", "--constraint", "constraints.txt"]
        subprocess.run([*install, "--target", _LIBRARIES, *_NO_LONGER_USED], cwd=PEERS.parents[1], check=True)
    return {**os.environ, "PYTHONPATH": f"{_HOME / 'src'}{os.pathsep}{_LIBRARIES}"}
