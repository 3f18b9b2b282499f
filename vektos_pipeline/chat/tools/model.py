"""A tool is a pydantic model of its arguments that knows how to answer them."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import ClassVar

from pydantic import BaseModel, ConfigDict

from vektos_pipeline.chat.answers import Source
from vektos_pipeline.retrieval.search import Index
from vektos_pipeline.store.store import Store


@dataclass(frozen=True)
class Resources:
    """All that the tools can reach."""

    store: Store
    index: Callable[[], Index]


class Tool(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, str_max_length=1000)

    name: ClassVar[str]
    activity: ClassVar[str]
    """What to tell a reader while it runs."""

    def run(self, resources: Resources) -> Iterable[Source]:
        """Raises `VektosError` for a request that cannot be met.

        A source never repeats an argument unless the store holds it too: otherwise a model could
        pass in a number and then cite it.
        """
        raise NotImplementedError
