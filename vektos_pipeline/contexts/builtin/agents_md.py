"""The team's instruction files."""

from vektos_pipeline.contexts.inputs import Inputs
from vektos_pipeline.contexts.model import Context


def build(inputs: Inputs, name: str = "agents-md") -> Context:
    if not (instructions := inputs.instructions()):
        raise inputs.config.error(
            ("context", "agents_md"),
            f'the context {name} would be empty. Under [context], set agents_md = ["AGENTS.md"].',
        )
    return Context(name, instructions)
