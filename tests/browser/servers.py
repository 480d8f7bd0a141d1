"""The servers that browsers visit."""

import sys
from functools import partial
from pathlib import Path

from tests.web.running import running_server

light_server = partial(running_server, command=[sys.executable, Path(__file__).with_name("light_command.py")])
