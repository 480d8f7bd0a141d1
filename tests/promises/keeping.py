import time

from sqlalchemy import MetaData, create_engine, update


def keeps(stored, written):
    """A later version may add fields, but must keep every one that was stored."""
    if isinstance(stored, dict):
        return all(key in written and keeps(value, written[key]) for key, value in stored.items())
    if isinstance(stored, list):
        return len(stored) == len(written) and all(map(keeps, stored, written))
    return stored == written


def as_if_saved_today(file):
    """Old tables and finished jobs are cleared away on purpose. Returns the database's engine and schema."""
    stored, schema = create_engine(f"sqlite:///{file}"), MetaData()
    schema.reflect(stored)
    with stored.begin() as connection:
        for table in schema.sorted_tables:
            if times := {name: int(time.time()) for name in table.c.keys() if name.endswith("_at")}:  # noqa: SIM118
                connection.execute(update(table).values(times))
    return stored, schema
