"""What Dagster loads: the pipeline on `VEKTOS_STORE`, configured by `VEKTOS_CONFIG`."""

import dagster as dg

from vektos_pipeline.batches.project import Project
from vektos_pipeline.orchestration.building import build_definitions

defs: dg.Definitions = build_definitions(Project.open())
