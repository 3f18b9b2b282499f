"""The team's instruction files and its skills."""

from vektos_pipeline.contexts.inputs import Inputs
from vektos_pipeline.contexts.model import Context


def build(inputs: Inputs) -> Context:
    if not (skills := inputs.skills()):
        raise inputs.config.error(
            ("context", "skill_dirs"),
            'the context skill would have no skill. Under [context], set skill_dirs = ["skills"].',
        )
    return Context("skill", inputs.instructions(), skills)
