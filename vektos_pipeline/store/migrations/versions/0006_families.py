"""Each task's family, and whether it is sealed."""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    for table in ("task_prompts", "runs", "scores"):
        op.add_column(table, sa.Column("family", sa.Text()))
        op.add_column(table, sa.Column("sealed", sa.Boolean()))
