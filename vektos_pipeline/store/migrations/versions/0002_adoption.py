"""Adoption: how often a page used the system's component, where the system has one."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    for stage in ("source_findings", "compile_findings", "page_findings"):
        op.add_column(stage, sa.Column("system_elements", sa.BigInteger()))
    op.add_column("scores", sa.Column("adoption", sa.Double()))
    for bound in ("", "_low", "_high", "_these_low", "_these_high"):
        op.add_column("aggregated_scores", sa.Column(f"mean_adoption{bound}", sa.Double()))
