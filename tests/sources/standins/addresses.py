from cardwright.sources import SOURCES

_PATHS = {"endpoint": "/sparql", "commons": "/w/api.php", "search": "/wikidata/api.php"}


def stand_in_addresses(site):
    """The environment in which every service is this local site."""
    return {
        setting.variable: site.url(_PATHS.get(name, ""))
        for kind in SOURCES.values()
        for name, setting in kind.settings().items()
        if setting.variable
    }
