from random import Random

from tests.decks import stat_deck

STATS = ("size", "speed", "wit", "charm")


def sound_rows(cards=24):
    """Each stat is a different ordering, and every card is near the top of one."""
    random, strong = Random(4), cards // len(STATS)
    columns = []
    for stat in range(len(STATS)):
        best = list(range(stat * strong, (stat + 1) * strong))
        rest = [card for card in range(cards) if card not in best]
        order = random.sample(rest, len(rest)) + random.sample(best, len(best))
        columns.append([10 + 3 * order.index(card) for card in range(cards)])
    return {f"card{at}": row for at, row in enumerate(zip(*columns, strict=True))}


def random_deck(cards, stats=6, most=1000, seed=1):
    """Its stats run together, as real ones do: big things are big in many ways."""
    random, rows = Random(seed), {}
    for card in range(cards):
        bulk = random.random()
        rows[f"card{card}"] = [1 + int(most * (bulk + random.random()) / 2) for _ in range(stats)]
    return stat_deck(rows, stats=[f"stat{at}" for at in range(stats)])


def small_battle(*rows):
    """A sound table of two suits, with these rows of Name,Kind,Suit,Amount,Effect,Copies added."""
    lines = ["Name,Kind,Suit,Amount,Effect,Copies"]
    for suit in ("sun", "moon"):
        lines += [f"{suit} cub,character,{suit},8,,3"]
        lines += [f"{suit} {amount},number,{suit},{amount},,4" for amount in (3, 5, 7)]
    return "\n".join([*lines, *rows])


def write_table(path, deck):
    lines = [["Name", *(stat.label for stat in deck.stats)]]
    lines += [[card.name, *(str(value) for value in card.values.values())] for card in deck.cards]
    path.write_text("\n".join(map(",".join, lines)))
    return path
