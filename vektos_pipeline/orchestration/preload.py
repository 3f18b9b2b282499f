"""Imported once by the process that steps are forked from, so that no step waits for imports."""

import vektos_pipeline.orchestration.building  # noqa: F401
from vektos_pipeline.agents.litellm_client import load_litellm

load_litellm()
