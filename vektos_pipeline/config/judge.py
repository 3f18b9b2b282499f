"""`[judge]`: the model that marks solutions against their tasks' rubrics. Without it, none does."""

from typing import Annotated, Self

from pydantic import AfterValidator, Field, model_validator

from vektos_pipeline.config.file import ConfigFile
from vektos_pipeline.config.validation import Section, section
from vektos_pipeline.config.values import Name, Seconds


class JudgeOptions(Section):
    agent: Annotated[Name, AfterValidator(str.lower)] = "litellm"
    model: Name | None = None
    samples: Annotated[int, Field(ge=1, le=20, strict=True)] = 1
    timeout_s: Seconds = Field(default=300, alias="timeout")

    @model_validator(mode="after")
    def _names_a_model(self) -> Self:
        if self.agent == "litellm" and self.model is None:
            raise ValueError("name a `model`, or an `agent` that has one of its own.")
        if self.agent == "command":
            raise ValueError("the agent `command` cannot judge. Name another `agent`.")
        return self


def read_judge(config: ConfigFile) -> JudgeOptions | None:
    return section(config, "judge", JudgeOptions) if "judge" in config.data else None
