"""One module a command, named after it. Each has a `command`: a function, or a Typer for a group.

A group whose subcommands are slow to import adds them in `add_subcommands`, which `cardwright --help` skips.
"""
