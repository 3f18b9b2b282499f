"""What every step is handed: the project, its records, and the options of the Dagster run."""

from collections.abc import Iterable
from typing import Any, Literal

import dagster as dg
from pydantic import Field

from vektos_pipeline.batches.batch import is_running
from vektos_pipeline.batches.project import Project
from vektos_pipeline.config.settings import check_config
from vektos_pipeline.orchestration.workers import check_setup
from vektos_pipeline.store.partitions import ByBatch

TheProject = dg.ResourceParam[Project]
"""The store, and vektos.toml as it is now."""

Records = dg.ResourceParam[ByBatch]
"""Each batch's plan and all that was paid for, as a `Batch`."""


class Options(dg.ConfigurableResource):  # type: ignore[type-arg]
    spend: bool = Field(
        default=False, description="Pay for the runs and judgments that the batch lacks."
    )
    budget_usd: float | None = Field(
        default=0, description="Pause once a batch has cost this much. `spend` needs more than 0."
    )
    graders: Literal["all", "source"] = Field(
        default="all", description="`source` leaves out the graders that run the code."
    )
    force: bool = Field(default=False, description="Rebuild also what is up to date.")
    current_system: bool = Field(
        default=False, description="Grade against today's design system, not that of the batch."
    )

    def within_reach(self, project: Project, batches: Iterable[str]) -> list[str]:
        """A batch that is running is left to its own Dagster run, which grades it at its end."""
        return [name for name in batches if self.spend or not is_running(project.store, name)]


def build_resources(project: Project) -> dict[str, Any]:
    @dg.resource(required_resource_keys={"options"})
    def reopened(context: dg.InitResourceContext) -> Project:
        # The UI and the workers live long, and each Dagster run must see today's vektos.toml.
        fresh = Project.at(*project.address)
        check_config(fresh.config)
        check_setup(fresh, context.run)
        return fresh.with_current_system() if context.resources.options.current_system else fresh

    @dg.resource(required_resource_keys={"project"})
    def records(context: dg.InitResourceContext) -> ByBatch:
        return ByBatch(context.resources.project.batch)

    return {"options": Options.configure_at_launch(), "project": reopened, "records": records}
