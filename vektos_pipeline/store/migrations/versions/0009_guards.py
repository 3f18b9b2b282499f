"""The guards of a comparison, and what they need to know of each run."""

import sqlalchemy as sa
from alembic import op

revision = "0009"
down_revision = "0008"


def upgrade() -> None:
    for stage in ("source_findings", "compile_findings", "page_findings"):
        op.add_column(stage, sa.Column("uses_system", sa.Boolean()))
    op.add_column("scores", sa.Column("violation_uses", sa.BigInteger()))
    op.add_column("scores", sa.Column("hides_code", sa.Boolean()))
    op.add_column("scores", sa.Column("source_fulfilment", sa.Double()))
    op.add_column("scores", sa.Column("system_elements", sa.BigInteger()))
    op.add_column("scores", sa.Column("bypasses", sa.BigInteger()))
    for guard in ("completion", "fulfilment", "adoption"):
        op.add_column("comparisons", sa.Column(f"{guard}_guard", sa.Text()))
        for bound in ("", "_low", "_high", "_these_low", "_these_high"):
            op.add_column("comparisons", sa.Column(f"{guard}_diff{bound}", sa.Double()))
