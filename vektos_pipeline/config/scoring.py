"""`[weights]`: what a score is made of."""

from typing import Annotated, Self

from pydantic import BeforeValidator, Field, model_validator

from vektos_pipeline.config.file import ConfigFile
from vektos_pipeline.config.validation import Section, section
from vektos_pipeline.config.waivers import Waiver as Waiver
from vektos_pipeline.config.waivers import read_waivers as read_waivers


def _refuse_booleans(value: object) -> object:
    if isinstance(value, bool):
        raise ValueError("should be a number, such as 0.25. Write 0 to leave a dimension out.")
    return value


Weight = Annotated[float, Field(ge=0, le=1000), BeforeValidator(_refuse_booleans)]


class Weights(Section):
    """Each dimension's share of a score. Only their proportions matter."""

    imports: Weight = 0.10
    api_fidelity: Weight = 0.25
    token_discipline: Weight = 0.15
    accessibility: Weight = 0.10
    compilation: Weight = 0.10
    judgment: Weight = 0.30

    @model_validator(mode="after")
    def _some_weight_always_applies(self) -> Self:
        if not (self.imports or self.api_fidelity or self.token_discipline or self.accessibility):
            raise ValueError(
                "a run graded from its source alone would have no score. Give imports, "
                "api_fidelity, token_discipline or accessibility a weight above 0."
            )
        return self


def read_weights(config: ConfigFile) -> Weights:
    return section(config, "weights", Weights)
