"""The team's instruction files."""

from vektos_pipeline.contexts.inputs import Inputs
from vektos_pipeline.contexts.model import Context


def build(inputs: Inputs) -> Context:
    if not (instructions := inputs.instructions()):
        raise inputs.config.error(
            ("context", "agents_md"),
            'the context agents-md would be empty. Under [context], set agents_md = ["AGENTS.md"].',
        )
    return Context("agents-md", instructions)
