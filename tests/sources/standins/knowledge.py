"""A small Wikidata with the real one's mess, on a real SPARQL engine, and its two searches.

Statements have ranks, qualifiers, and units as their editors typed them. The figures are made up.
"""

import json
import re

from pyoxigraph import QueryResultsFormat, RdfFormat, Store

from tests.net.site import Answer
from tests.sources.standins.wikimedia import PREFIXES, Commons, commons_file

MORE_PREFIXES = {
    "psv": "http://www.wikidata.org/prop/statement/value/",
    "pq": "http://www.wikidata.org/prop/qualifier/",
}
METRE, FOOT, KILOMETRE, SQUARE_METRE = "Q11573", "Q3710", "Q828224", "Q25343"
KILOGRAM, SECOND, YEAR, DAY, NO_UNIT = "Q11570", "Q11574", "Q577", "Q573", "Q199"
DOLLAR, EURO, CELSIUS, KELVIN = "Q4917", "Q4916", "Q25267", "Q11579"
IN_SI = {
    METRE: (METRE, 1),
    FOOT: (METRE, 0.3048),
    KILOMETRE: (METRE, 1000),
    KILOGRAM: (KILOGRAM, 1),
    KELVIN: (KELVIN, 1),
    YEAR: (SECOND, 31_557_600),
    DAY: (SECOND, 86_400),
}
HEIGHT, PROMINENCE, VISITORS, FOUND, COST, HEAT = "P2044", "P2660", "P1174", "P575", "P2130", "P2076"
PROPERTIES = {
    HEIGHT: ("Quantity", "elevation above sea level", "Höhe über dem Meeresspiegel"),
    PROMINENCE: ("Quantity", "topographic prominence", "Schartenhöhe"),
    VISITORS: ("Quantity", "visitors per year", "Besucher pro Jahr"),
    FOUND: ("Time", "time of discovery", "Entdeckung"),
    COST: ("Quantity", "cost", None),
    HEAT: ("Quantity", "temperature", "Temperatur"),
    "P2146": ("Quantity", "orbital period", "Umlaufzeit"),
    "P2067": ("Quantity", "mass", "Masse"),
    "P1114": ("Quantity", "quantity", "Anzahl"),
    "P8687": ("Quantity", "social media followers", None),
    "P1566": ("ExternalId", "GeoNames ID", None),
    "P5017": ("Time", "last update", None),
}


def quantity(prop, amount, unit=NO_UNIT, *qualifiers, best=True):
    value = f"wikibase:quantityAmount {amount}; wikibase:quantityUnit wd:{unit}"
    if unit in IN_SI:
        si_unit, size = IN_SI[unit]
        normal = f"wikibase:quantityAmount {amount * size}; wikibase:quantityUnit wd:{si_unit}"
        value += f"; wikibase:quantityNormalized [ {normal} ]"
    return _statement(prop, value, qualifiers, best)


def year(prop, number, precision=9):
    return _statement(prop, f"wikibase:timeValue {_time(number)}; wikibase:timePrecision {precision}")


def as_of(number):
    return f"pq:P585 {_time(number)}"


def _time(number):
    return f'"{"-" * (number < 0)}{abs(number):04}-01-01T00:00:00Z"^^xsd:dateTime'


def _statement(prop, value, qualifiers=(), best=True):
    parts = [*["a wikibase:BestRank"] * best, f"psv:{prop} [ {value} ]", *qualifiers]
    return f"p:{prop} [ {'; '.join(parts)} ]"


class Knowledge:
    def __init__(self, site):
        self.items, self.labels, self._store = {}, {}, None
        self.too_slow = lambda query: False
        Commons(site)
        site.serve("/sparql", self._query)
        site.serve("/wikidata/api.php", self._search)
        for prop, (kind, english, german) in PROPERTIES.items():
            links = f"wikibase:claim p:{prop}; wikibase:statementValue psv:{prop}"
            self.add(prop, 0, links, f"wikibase:propertyType wikibase:{kind}", en=english, de=german)
        self.add(DOLLAR, 200, 'wdt:P5061 "US$"@en', en="United States dollar")
        self.add(YEAR, 200, en="year", de="Jahr")
        self._volcanoes()
        self._planets()

    def add(self, item, fame, *facts, about=None, **labels):
        self.labels[item] = {code: label for code, label in labels.items() if label}
        texts = [f"rdfs:label {json.dumps(text)}@{code}" for code, text in self.labels[item].items()]
        texts += [f'schema:description "{about}"@en'] * bool(about)
        self.items[item], self._store = [f"wikibase:sitelinks {fame}", *texts, *facts], None

    def change(self, item, old, new):
        self.items[item][self.items[item].index(old)], self._store = new, None

    def _volcanoes(self):
        self.add("Q8072", 180, about="mountain that erupts", en="volcano", de="Vulkan")
        self.add("Q100", 70, "wdt:P279 wd:Q8072", about="steep kind of volcano", en="stratovolcano")
        self.add("Q101", 30, "wdt:P31 wd:Q11424", about="1997 film", en="Volcano", de="Volcano")
        self.add("Q102", 40, "wdt:P31 wd:Q4167410", about="disambiguation page", en="Volcanoes")
        self.add("Q103", 5, about="kind of cake", en="volcano cake")
        self.add("Q104", 1, "wdt:P31 wd:Q103", en="Grandma's volcano cake")

        def add(number, name, fame, *facts, kind="Q100", **more):
            noise = (
                f'p:P1566 [ a wikibase:BestRank ]; wdt:P1566 "{number}77"',
                quantity("P1114", 1),
                quantity("P8687", number * 1000),
                year("P5017", 2000 + number),
            )
            picture = f"wdt:P18 {commons_file(f'{name} at dawn.jpg')}"
            labels = {"en": name} | more
            self.add(f"Q{200 + number}", fame, f"wdt:P31 wd:{kind}", picture, *noise, *facts, **labels)

        add(
            1,
            "Mount Ember",
            150,
            quantity(HEIGHT, 3776, METRE),
            quantity(HEIGHT, 9999, METRE, best=False),
            quantity(PROMINENCE, 1.234, KILOMETRE),
            quantity(VISITORS, 900_000, NO_UNIT, as_of(2005)),
            quantity(VISITORS, 300_000, NO_UNIT, as_of(2023)),
            year(FOUND, -752),
            de="Glutberg",
            about="highest of the Ember Isles",
        )
        add(2, "Old Smoky", 130, quantity(HEIGHT, 14_411, FOOT), quantity(VISITORS, 20), year(FOUND, 1792))
        add(3, "Famous Blank", 125)
        add(
            4,
            "Cinder",
            95,
            quantity(HEIGHT, 1281.5, METRE),
            quantity(HEIGHT, 5000, METRE, "pq:P518 wd:Q1"),
            quantity(PROMINENCE, 1232, METRE),
            year(FOUND, 1500, precision=7),
            kind="Q8072",
            en=None,
            mul="Cinder",
        )
        unknown = f"p:{PROMINENCE} [ a wikibase:BestRank ]"
        add(5, "Ashtop", 60, quantity(HEIGHT, 813, METRE), unknown, quantity(VISITORS, 7), year(FOUND, 1620))
        add(6, "Nameless", 50, quantity(HEIGHT, 1, METRE), quantity(PROMINENCE, 1, METRE), en=None, ja="火山")
        for number, name in enumerate(("Grumbler", "Puffin Peak", "Little Spit"), start=7):
            figures = (quantity(HEIGHT, number * 300, METRE), quantity(PROMINENCE, number * 90, METRE))
            add(number, name, 20 - number, *figures, quantity(VISITORS, number), year(FOUND, 1800 + number))

    def _planets(self):
        self.add("Q925", 260, "wdt:P31 wd:Q11344", about="chemical element", en="mercury")
        self.add("Q310", 30, "wdt:P31 wd:Q4167410", about="disambiguation page", en="Mars")
        for item, name, fame, *facts in (
            ("Q308", "Mercury", 250, quantity("P2146", 88, DAY), quantity(HEAT, 440, KELVIN)),
            ("Q313", "Venus", 255, quantity(HEAT, 464, CELSIUS), quantity(COST, 5, EURO)),
            ("Q111", "Mars", 270, quantity("P2146", 1.88, YEAR), quantity(COST, 7, DOLLAR)),
            ("Q319", "Jupiter", 265, quantity("P2146", 11.86, YEAR), quantity(COST, 9, DOLLAR)),
        ):
            mass = quantity("P2067", fame * 1e22, KILOGRAM)
            self.add(item, fame, "wdt:P31 wd:Q634", mass, *facts, about="planet", en=name)

    def _query(self, request):
        query = request.query["query"]
        if self.too_slow(query):
            return Answer("java.util.concurrent.TimeoutException", 500)
        if self._store is None:
            lines = [f"@prefix {name}: <{address}>." for name, address in (PREFIXES | MORE_PREFIXES).items()]
            lines += [f"wd:{item} {'; '.join(facts)} ." for item, facts in self.items.items()]
            store = Store()
            store.load("\n".join(lines), RdfFormat.TURTLE)
            self._store = store
        return Answer(self._store.query(query).serialize(format=QueryResultsFormat.JSON))

    def _search(self, request):
        asked = request.query
        codes = (asked["uselang"], "mul", "en")
        names = [
            (item, labels[code])
            for item, labels in self.labels.items()
            for code in [each for each in codes if each in labels and item[0] == "Q"][:1]
        ]
        if asked["action"] == "wbsearchentities":
            start = asked["search"].lower()
            hits = [
                {"id": item, "match": {"text": name}}
                for item, name in names
                if name.lower().startswith(start)
            ]
            return Answer({"search": hits[:10]})
        stems = {re.sub("e?s$", "", word) for word in asked["srsearch"].split()}
        pages = [{"title": item} for item, name in names if stems <= set(name.lower().split())]
        return Answer({"query": {"search": pages[:10]}})
