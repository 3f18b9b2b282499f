"""Whether a context gave findings back to its agents."""

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"


def upgrade() -> None:
    op.add_column("contexts", sa.Column("checked", sa.Boolean()))
