"""Tokens, style props and conditions from a Panda configuration or preset."""

from pathlib import Path

from vektos_pipeline.systems.model import DesignSystem
from vektos_pipeline.systems.node import ask_node
from vektos_pipeline.systems.sources import Sources, shown
from vektos_pipeline.systems.tokens.scales import Scales
from vektos_pipeline.systems.tokens.stylesheet import Sheet
from vektos_pipeline.systems.tokens.variables import Draft, Variable


def read_panda(path: Path, sheet: Sheet, sources: Sources) -> Scales:
    answer = ask_node("panda.ts", {"file": path}, path, sources)
    drafts = [Draft(**token) for token in answer["tokens"] if token["values"]]
    for draft in drafts:
        if draft.variable:
            label = f"{draft.category}.{draft.name}"
            sheet.variables[draft.variable] = Variable(shown(path), dict(draft.values), label=label)
    generated = Path(answer["outdir"]).name
    system = DesignSystem(
        name="",
        styling="panda",
        packages=tuple(
            name for name in answer["importMap"] if not name.startswith((".", "styled-system"))
        ),
        breakpoints=tuple(answer["breakpoints"]),
        conditions=tuple(answer["conditions"]),
        properties=answer["properties"],
        shorthands=answer["shorthands"],
        keywords={name: tuple(words) for name, words in answer["keywords"].items()},
        protected_paths=("panda.config.*", "styled-system/", f"{generated}/"),
    )
    return Scales(drafts, system)
