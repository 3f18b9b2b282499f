"""What every step is handed: the project, the options of the Dagster run, and a place for notes."""

import json
from collections.abc import Iterable
from decimal import Decimal
from typing import Any, Literal

import dagster as dg
from pydantic import Field

from vektos_pipeline.batches.batch import is_running
from vektos_pipeline.batches.project import Project
from vektos_pipeline.orchestration.workers import check_setup
from vektos_pipeline.store.store import Store


class Options(dg.ConfigurableResource):  # type: ignore[type-arg]
    spend: bool = Field(
        default=False, description="Pay for the runs and judgments that the batch lacks."
    )
    budget_usd: float | None = Field(
        default=None, description="Pause once a batch has cost this much. `spend` needs it."
    )
    graders: Literal["all", "source"] = Field(
        default="all", description="`source` leaves out the graders that run the code."
    )
    force: bool = Field(default=False, description="Rebuild also what is up to date.")
    current_system: bool = Field(
        default=False, description="Grade against today's design system, not that of the batch."
    )

    @property
    def budget(self) -> Decimal | None:
        return None if self.budget_usd is None else Decimal(str(self.budget_usd))

    def within_reach(self, project: Project, batches: Iterable[str]) -> list[str]:
        """A batch that is running is left to its own Dagster run, which grades it at its end."""
        return [name for name in batches if self.spend or not is_running(project.store, name)]


class ScratchIOManager(dg.IOManager):
    """Hands names from step to step through the store, which every machine can reach."""

    def __init__(self, store: Store) -> None:
        self._files = store.files

    def handle_output(self, context: dg.OutputContext, obj: Any) -> None:
        self._files.write(_path(context), json.dumps(obj).encode())

    def load_input(self, context: dg.InputContext) -> Any:
        assert context.upstream_output is not None
        return json.loads(self._files.read(_path(context.upstream_output)) or b"")


def scratch_folder(dagster_run: str) -> str:
    return f"scratch/{dagster_run}"


def _path(context: dg.OutputContext) -> str:
    dagster_run, *output = context.get_identifier()
    return f"{scratch_folder(dagster_run)}/{'.'.join(output)}.json"


def build_resources(project: Project) -> dict[str, Any]:
    @dg.resource(required_resource_keys={"options"})
    def reopened(context: dg.InitResourceContext) -> Project:
        # The UI and the workers live long, and each Dagster run must see today's vektos.toml.
        fresh = Project.at(*project.address)
        check_setup(fresh, context.run)
        return fresh.with_current_system() if context.resources.options.current_system else fresh

    return {
        "options": Options.configure_at_launch(),
        "project": reopened,
        "io_manager": ScratchIOManager(project.store),
    }
