"""A job that fetches a new deck belongs to none yet."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    # SQLite makes the table again, and dropping the old one deletes the jobs' files.
    is_rebuilt = op.get_bind().dialect.name == "sqlite"
    if is_rebuilt:
        op.execute("CREATE TABLE kept_job_parts AS SELECT * FROM job_parts")
    with op.batch_alter_table("jobs") as jobs:
        jobs.alter_column("deck_id", existing_type=sa.Text, nullable=True)
    if is_rebuilt:
        op.execute("INSERT OR IGNORE INTO job_parts SELECT * FROM kept_job_parts")
        op.drop_table("kept_job_parts")
