"""How many planted violations the source graders find: `python -m benchmarks.recall`."""

import random
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from benchmarks.mutator import SHEETS, Mutation, mutations, plant
from benchmarks.public_code import SYSTEMS
from vektos_pipeline.bundled import bundled
from vektos_pipeline.config.file import ConfigFile
from vektos_pipeline.graders.source import SourceGraders
from vektos_pipeline.graders.violation import Solution, Violation
from vektos_pipeline.systems.loading import bundled_system, load_system_at
from vektos_pipeline.systems.model import DesignSystem
from vektos_pipeline.tasks.loading import basic_tasks

SEED = 1
ROWS = {
    **dict.fromkeys(("literal", "cast", "branch", "fallback"), "In place, cast or in a branch"),
    **dict.fromkeys(("constant", "object", "lookup", "destructuring"), "Through a constant"),
    **dict.fromkeys(("helper", "argument"), "Through a function"),
    **dict.fromkeys(("import", "namespace"), "From another file"),
    **dict.fromkeys(SHEETS, "In CSS: a file, a variable, a template or `<style>`"),
}
GRADERS = SourceGraders.load(ConfigFile(Path("vektos.toml")))


def references() -> list[dict[str, bytes]]:
    """Each task's reference solution, with the task's data files."""
    return [
        {path.name: path.read_bytes() for path in folder.iterdir() if path.is_file()}
        for folder in (bundled("tasks") / task / "reference" for task in basic_tasks())
    ]


def findings(files: Mapping[str, bytes], system: DesignSystem) -> list[Violation]:
    return GRADERS.grade(Solution("run", "task", files), system).violations


def trials(planted: Sequence[Mutation], seed: int) -> Iterator[tuple[Mutation, bool, int]]:
    """Each mutation, whether it was found in its place, and how many other findings it caused."""
    chance, solutions = random.Random(seed), references()
    systems = {False: bundled_system(), True: load_system_at(SYSTEMS / "shadcn.css")}
    # The references are written for Panda, so that under Tailwind they have findings to start with.
    before = {
        (index, tailwind): len(findings(files, system))
        for index, files in enumerate(solutions)
        for tailwind, system in systems.items()
    }
    for mutation in planted:
        index = chance.randrange(len(solutions))
        mutant = plant(solutions[index], mutation, chance)
        found = findings(mutant.files, systems[mutation.tailwind])
        is_found = mutant.expected in [(v.rule, v.file, v.line, v.column) for v in found]
        yield mutation, is_found, len(found) - is_found - before[index, mutation.tailwind]


def main() -> None:
    planted, found, extra = Counter[str](), Counter[str](), Counter[str]()
    for mutation, is_found, others in trials(mutations(), SEED):
        for row in (ROWS.get(mutation.form, mutation.form.partition(",")[0]), "**All**"):
            planted[row] += 1
            found[row] += is_found
            extra[row] += abs(others)
    print("| Form | Planted | Found in place | Other findings |\n|---|--:|--:|--:|")
    for row in sorted(planted, key=lambda row: row == "**All**"):
        print(f"| {row} | {planted[row]:,} | {found[row]:,} | {extra[row]} |")


if __name__ == "__main__":
    main()
