"""Running the real command on a generated file."""

from pathlib import Path


def succeeds(*arguments: object, typed: str = "") -> bool:
    """False if it refused in words. A traceback is raised, as is a refusal that says nothing."""
    from tests.command import cardwright

    done = cardwright(*arguments, typed=typed)
    assert done.returncode in (0, 1), done.stderr
    assert done.returncode == 0 or (done.stdout + done.stderr).strip(), "It failed without a word."
    return done.returncode == 0


def must_succeed(*arguments: object) -> None:
    """For a deck that has been accepted, so that even a refusal in words is a fault."""
    from tests.command import cardwright

    done = cardwright(*arguments)
    assert done.returncode == 0, done.stderr


def printed_text(deck: Path) -> str:
    import pypdfium2

    file = deck.with_name("deck.pdf")
    must_succeed("print", deck, "-o", file, "--no-rules", "--no-credits")
    return "".join(page.get_textpage().get_text_range() for page in pypdfium2.PdfDocument(file.read_bytes()))
