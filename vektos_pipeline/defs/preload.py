"""Imported once by the process that steps are forked from, so that no step repeats its work."""

from pathlib import Path

from vektos_pipeline.agents.litellm_client import load_litellm
from vektos_pipeline.batches.project import Project
from vektos_pipeline.config.file import ConfigFile
from vektos_pipeline.defs import build_definitions
from vektos_pipeline.store.store import Store

load_litellm()
build_definitions(Project(Store("."), ConfigFile(Path())))  # It fingerprints Vektos's own code.
