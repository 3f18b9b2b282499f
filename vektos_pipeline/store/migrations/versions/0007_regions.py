"""Where each tag of a page is on its screenshot."""

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    for stage in ("source_findings", "compile_findings", "page_findings"):
        op.add_column(stage, sa.Column("regions", sa.Text()))
