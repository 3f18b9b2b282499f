"""`[[waivers]]`: the findings that are false."""

from dataclasses import dataclass

from vektos_pipeline.config.file import ConfigFile
from vektos_pipeline.config.light_validation import list_at, table_at, text_at

_REQUIRED = ("rule", "reason")
_NARROWING = ("task", "file", "property", "value")


@dataclass(frozen=True, kw_only=True)
class Waiver:
    """A false finding. It cannot name a context, so that it holds for all of them alike."""

    rule: str
    reason: str
    task: str | None = None
    file: str | None = None
    property: str | None = None
    value: str | None = None

    def matches(
        self, rule: str, task: str | None, file: str, property: str | None, value: str | None
    ) -> bool:
        """Whether a finding is the same in everything that the waiver names, letter case aside."""
        named = self.rule, self.task, self.file, self.property, self.value
        return all(
            wanted is None or wanted.casefold() == (found or "").strip().casefold()
            for wanted, found in zip(named, (rule, task, file, property, value), strict=True)
        )


def read_waivers(config: ConfigFile) -> tuple[Waiver, ...]:
    waivers = []
    for index, entry in enumerate(list_at(config, ("waivers",), config.data.get("waivers", []))):
        table = table_at(config, ("waivers", index), entry, (*_REQUIRED, *_NARROWING))
        texts = {
            name: text_at(config, ("waivers", index, name), table.get(name))
            for name in (*_REQUIRED, *table)
        }
        waivers.append(Waiver(**texts))
    return tuple(waivers)
