"""Findings that are the design system's own, and not the page's."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.add_column("findings", sa.Column("system_component", sa.Text()))
