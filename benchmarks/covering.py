"""How many TS2769 errors a source finding explains: `python -m benchmarks.covering`.

Token mistakes are planted, seeded, in style calls of several shapes. A third of the calls also get
an unrelated mistake, on a line of its own, so that each error can be told by its line.
"""

import random
from dataclasses import dataclass, field
from pathlib import Path

from vektos_pipeline.config.file import ConfigFile
from vektos_pipeline.graders.code import compiling
from vektos_pipeline.graders.code.covering import find_covered
from vektos_pipeline.graders.source import grade_source
from vektos_pipeline.graders.violation import Solution
from vektos_pipeline.systems.snapshot import snapshot_system

CALLS_A_PAGE = 25

COLORS = ['"#1a2b3c"', '"tomato"', '"rgb(0 0 0 / 50%)"', '"oklch(70% 0.1 200)"', '"text.primary"']
SPACES = ['"12px"', '"1.5rem"', '"7"', '"md"', '"4px 8px"', '"-3px"', '"10%"']
# For each property: a valid value, and mistakes.
MISTAKES = {
    **dict.fromkeys(("color", "fill"), ('"fg.muted"', COLORS)),
    **dict.fromkeys(("bg", "backgroundColor"), ('"bg.subtle"', [*COLORS, '"surface.raised"'])),
    **dict.fromkeys(("borderColor", "outlineColor"), ('"border.focus"', COLORS)),
    **dict.fromkeys(("p", "px", "marginTop", "gap", "rowGap"), ('"4"', SPACES)),
    **dict.fromkeys(
        ("width", "maxWidth", "minH"), ('"full"', ['"320px"', '"40rem"', '"9xl"', "320"])
    ),
    "fontSize": ('"sm"', ['"14px"', '"3xl"', '"base"', '"120%"']),
    "fontWeight": ('"medium"', ['"bold"', "600", '"700"']),
    "fontFamily": ('"mono"', ['"Inter"', '"serif"']),
    "lineHeight": ('"tight"', ['"20px"', "1.4", '"relaxed"']),
    "borderRadius": ('"md"', ['"6px"', '"xl"', '"50%"']),
    "boxShadow": ('"sm"', ['"0 1px 2px #0003"', '"lg"']),
    "borderWidth": ('"thin"', ['"3px"', '"hairline"']),
    "border": ('"none"', ['"1px solid #ccc"']),
}
SHAPES = (
    "{name}: {bad},",
    "{name}: {{ base: {good}, md: {bad} }},",
    "{name}: [{good}, {bad}],",
    "{name}: on ? {good} : {bad},",
    "{name}: {constant},",
    "_hover: {{ {name}: {bad} }},",
    '"&:focus": {{ md: {{ {name}: {bad} }} }},',
    "...(on && {{ {name}: {bad} }}),",
)
UNRELATED = (
    'position: "floating",',
    "overflowX: 12,",
    'flexDirection: "sideways",',
    'visibility: "gone",',
)


@dataclass
class Tally:
    token_errors: int = 0
    unrelated: int = 0
    unexplained: list[str] = field(default_factory=list)
    wrongly_covered: list[str] = field(default_factory=list)

    @property
    def explained(self):
        return self.token_errors - len(self.unexplained)


def plant(chance):
    lines = ['import { css } from "@vektos/ds/css";', "declare const on: boolean;"]
    for number in range(CALLS_A_PAGE):
        name = chance.choice(list(MISTAKES))
        good, mistakes = MISTAKES[name]
        bad, shape = chance.choice(mistakes), chance.choice(SHAPES)
        if "{constant}" in shape:
            lines.append(f"const VALUE_{number} = {bad};")
        styles = [
            'display: "flex",',
            shape.format(name=name, good=good, bad=bad, constant=f"VALUE_{number}"),
        ]
        if number % 3 == 0:
            styles.append(chance.choice(UNRELATED))
        chance.shuffle(styles)
        lines += [f"export const style{number} = css({{", *styles, "});"]
    return lines


def measure(pages):
    chance, tally = random.Random(0), Tally()
    sources = [plant(chance) for _ in range(pages)]
    batch = [Solution("", "", {"page.tsx": "\n".join(lines).encode()}) for lines in sources]
    grades = compiling.grade(batch, snapshot_system(ConfigFile(Path("vektos.toml"))), {})
    for lines, grade in zip(sources, grades, strict=True):
        assert not grade.unmeasured, grade.unmeasured
        errors = [violation for violation in grade.violations if violation.grader == "tsc"]
        covered = find_covered([*errors, *grade_source("page.tsx", "\n".join(lines)).violations])
        for index, error in enumerate(errors):
            line = lines[error.line - 1]
            if line in UNRELATED:
                tally.unrelated += 1
                tally.wrongly_covered += [line] * (index in covered)
            elif error.rule == "TS2769":
                tally.token_errors += 1
                tally.unexplained += [line] * (index not in covered)
    return tally


if __name__ == "__main__":
    result = measure(pages=60)
    errors, explained = result.token_errors, result.explained
    print("| Compiler errors | Reported | Covered by a source finding |\n|---|---|---|")
    print(f"| TS2769 on a token mistake | {errors:,} | {explained:,} ({explained / errors:.1%}) |")
    print(f"| On an unrelated mistake | {result.unrelated:,} | {len(result.wrongly_covered)} |")
    for line in sorted(set(result.unexplained)):
        print(f"Unexplained: {line}")
