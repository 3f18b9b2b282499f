"""What Dagster loads: the pipeline in defs/, on `VEKTOS_STORE`, configured by `VEKTOS_CONFIG`."""

import dagster as dg

from vektos_pipeline.batches.project import Project
from vektos_pipeline.defs import build_definitions

defs: dg.Definitions = build_definitions(Project.open())
