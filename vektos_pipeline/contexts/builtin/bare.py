"""No guidance: the task, the package's name and its type declarations, as in every context."""

from vektos_pipeline.contexts.inputs import Inputs
from vektos_pipeline.contexts.model import Context


def build(inputs: Inputs) -> Context:
    return Context("bare")
