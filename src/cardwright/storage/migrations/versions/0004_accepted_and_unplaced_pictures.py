"""The picture that a member had accepted, and whether a deck's picture has ever been on a card."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.add_column("members", sa.Column("accepted_picture", sa.Text))
    op.add_column("draft_pictures", sa.Column("placed", sa.Boolean, nullable=False, server_default=sa.true()))
