"""The team's instruction files, and the source graders' findings as the agent writes."""

from dataclasses import replace

from vektos_pipeline.contexts.builtin import agents_md
from vektos_pipeline.contexts.inputs import Inputs
from vektos_pipeline.contexts.model import Context


def build(inputs: Inputs) -> Context:
    return replace(agents_md.build(inputs, "checked"), checked=True)
