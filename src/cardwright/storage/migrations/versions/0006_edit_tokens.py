"""The edit tokens that an owner's computer keeps, and a member's link from before it kept one."""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    op.create_table(
        "edit_tokens",
        sa.Column("deck_id", sa.Text, sa.ForeignKey("decks.id", ondelete="CASCADE"), primary_key=True),
        sa.Column("token", sa.Text, nullable=False),
    )
    op.add_column("members", sa.Column("earlier_hash", sa.Text))
    op.create_index("ix_members_earlier_hash", "members", ["earlier_hash"])
