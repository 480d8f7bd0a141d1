import pytest

from tests.net.site import Answer
from tests.sources.decks import fetched

TABLE = "<table><tr><th>Name<th>Age<tr><td>{}<td>3<tr><td>Tom<td>4<tr><td>Tib<td>9</table>"


@pytest.mark.parametrize(
    ("name", "encoding", "header", "head"),
    [
        ("Medvěd", "cp1250", "; charset=windows-1250", '<meta charset="utf-8">'),
        ("Медведь", "cp1251", "", '<meta charset="windows-1251">'),
        ("Œil d’or", "cp1252", "; charset=ISO-8859-1", ""),
        ("Zoë", "utf-8-sig", "; charset=ISO-8859-1", ""),
        ("Zoë", "utf-8", "; charset=nonsense", ""),
        ("Café crème", "cp1252", "", ""),
    ],
)
def test_a_page_is_read_in_the_encoding_that_a_browser_takes(site, name, encoding, header, head):
    page = Answer(
        (head + TABLE.format(name)).encode(encoding), headers={"Content-Type": f"text/html{header}"}
    )
    assert fetched("url", site.serve("/pets", page)).cards[0].name == name
