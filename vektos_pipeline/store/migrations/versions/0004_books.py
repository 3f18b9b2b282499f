"""Lost requests, credentials that were cut, and the store that the database belongs to."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.add_column("token_costs", sa.Column("is_lost", sa.Boolean()))
    op.add_column("runs", sa.Column("redactions", sa.Text()))
    op.create_table(
        "vektos_store",
        sa.Column("id", sa.Text(), primary_key=True),
        sa.Column("location", sa.Text(), nullable=False),
    )
