"""How many planted errors `vektos audit` finds: `python -m benchmarks.audit [PROJECT…]`.

Each project needs its packages installed. With none, the subjects are the bundled guidance and the
drafts for the MUI and shadcn/ui apps of the tests. One error is planted at a time, either by
spoiling a name that the guidance has, or by adding a few lines before one of its headings.
"""

import random
import re
import sys
import tempfile
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import chdir
from dataclasses import dataclass
from pathlib import Path

from tests.libraries.installed import installed_app
from vektos_pipeline.audit.guides import find_guides, read_guides
from vektos_pipeline.audit.model import Finding, Guide
from vektos_pipeline.audit.skills import with_general_skills_marked
from vektos_pipeline.audit.truth import check_guide
from vektos_pipeline.bundled import bundled
from vektos_pipeline.config.file import read_config
from vektos_pipeline.contexts.guidance import draft_guidance
from vektos_pipeline.contexts.team_code import TeamCode
from vektos_pipeline.systems.loading import bundled_system, load_system_at
from vektos_pipeline.systems.model import DesignSystem

SEED = 1
SPOILT_OF_A_KIND = 10

COMPONENTS = (
    "Modal",
    "Snackbar",
    "DatePicker",
    "Callout",
    "Lozenge",
    "Banner",
    "InfoTile",
    "Nudge",
)
"""Six that other systems have, and two that are made up."""
VARIANTS = ("primary", "danger", "subtle", "solid", "plain", "cta", "tertiary")
PROPS = ("isLoading", "colorScheme", "leftIcon", "block", "compact")
COLORS = ("brand", "surface", "subtle", "highlight", "negative", "ink")
ADDED = (
    "Use `{component}` when the user has to decide.",
    "- Reach for the `<{component}>` component on detail pages.",
    "The main building blocks are `{real}`, `{other}`, `{component}` and `{third}`.",
    '```tsx\nimport {{ {component} }} from "{module}";\n```',
    '- Destructive actions: `<{real} {prop}="{variant}">`',
    "`{real}` {prop}s: `{choice}`, `{variant}`, `{second_choice}`.",
    'Give the main `{real}` of a page `{prop}="{variant}"`.',
    '```tsx\n<{real} {prop}="{variant}">Save</{real}>\n```',
    "While saving, set the `{invented}` prop on `{real}`.",
    "```tsx\n<{real} {invented}>Save</{real}>\n```",
    "Highlighted rows use `{token}`.",
    "| Colour | For |\n|---|---|\n| `{real_token}` | Most things |\n| `{token}` | The rest |",
    '```tsx\n<{real} style={{{{ color: "#d33" }}}}>Delete</{real}>\n```',
)
# Lines near these are left alone, since an error in a counter-example is none.
WARNING = re.compile(r"❌|✗|\b(no|not|never|don.t|avoid|bad|wrong|instead|before|anti)\b", re.I)


@dataclass(frozen=True)
class Planted:
    kind: str
    guide: Guide
    text: str
    lines: range


def spoilt(guides: Sequence[Guide], code: TeamCode, chance: random.Random) -> Iterator[Planted]:
    system = code.system
    names = "|".join(sorted({each.name.partition(".")[0] for each in system.components}))
    choices = {c for each in system.components for p in each.props or () for c in p.choices}
    colors = "|".join(re.escape(name) for name in own_colors(system))
    kinds = {
        "component": (rf"(?:`|`<|^\s*<|import {{ )({names})\b", lambda _: absent(code, chance)),
        "variant": (
            rf"<(?:{names}) [^<>\n]*\b(?:variant|size|tone)=\"(\w+)\"",
            lambda _: chance.choice([name for name in (*VARIANTS, "loud") if name not in choices]),
        ),
        "token": (
            rf"[`\"' ](?:bg-|text-|border-)({colors})(?![\w-])"
            if system.tailwind
            else rf"(?:[`\"']|palette\.)(?=\w+\.)({colors})(?![\w.])",
            lambda name: wrong_color(system, name, chance),
        ),
    }
    for kind, (pattern, spoil) in kinds.items():
        places = [
            (guide, found, line)
            for guide in guides
            for found in re.finditer(pattern, guide.text, re.M)
            for line in [guide.text.count("\n", 0, found.start(1))]
            if not WARNING.search(" ".join(guide.text.split("\n")[max(0, line - 2) : line + 1]))
        ]
        for guide, found, line in chance.sample(places, min(len(places), SPOILT_OF_A_KIND)):
            wrong, rest = spoil(found[1]), guide.text[found.end(1) :]
            if found[0].lstrip().startswith("<") and kind == "component":
                rest = rest.replace(f"</{found[1]}>", f"</{wrong}>", 1)
            text = guide.text[: found.start(1)] + wrong + rest
            yield Planted(f"spoilt {kind}", guide, text, range(line + 1, line + 2))


def added(guides: Sequence[Guide], code: TeamCode, chance: random.Random) -> Iterator[Planted]:
    system = code.system
    real = next(each for each in system.components if each.name == system.kinds["button"])
    prop = next(prop for prop in real.props if prop.name == "variant")
    other, third = chance.sample(sorted(set(system.kinds.values()) - {real.name}), 2)
    places = [
        (guide, heading.start())
        for guide in guides
        if system.name in guide.text or real.name in guide.text
        for heading in re.finditer(r"(?<=\n\n)## ", guide.text)
        if guide.text.count("```", 0, heading.start()) % 2 == 0
        if not WARNING.search(
            " ".join(re.findall("^#.*", guide.text[: heading.start()], re.M)[-1:])
        )
    ]
    start = "bg-" * bool(system.tailwind)
    for template in ADDED:
        color = chance.choice([c for c in own_colors(system) if system.tailwind or "." in c])
        lines = template.format(
            component=absent(code, chance),
            real=real.name,
            other=other,
            third=third,
            module=real.module or system.name,
            prop=prop.name,
            choice=prop.choices[0],
            second_choice=prop.choices[1],
            variant=chance.choice([name for name in VARIANTS if name not in prop.choices]),
            invented=chance.choice([n for n in PROPS if n not in {p.name for p in real.props}]),
            real_token=start + color,
            token=start + wrong_color(system, color, chance),
        )
        guide, at = chance.choice(places)
        first = guide.text.count("\n", 0, at) + 1
        text = f"{guide.text[:at]}{lines}\n\n{guide.text[at:]}"
        yield Planted("added lines", guide, text, range(first, first + lines.count("\n") + 1))


def own_colors(system: DesignSystem) -> list[str]:
    colors = (token for token in system.tokens if token.category == "colors")
    return [token.name for token in colors if not (token.stock or token.palette)]


def absent(code: TeamCode, chance: random.Random) -> str:
    taken = {*(code.system.exports or ()), *(each.name for each in code.system.components)}
    return chance.choice([n for n in COMPONENTS if n not in taken and not code.has_word(n)])


def wrong_color(system: DesignSystem, name: str, chance: random.Random) -> str:
    """Another ending for a family's member, or another name altogether."""
    family = re.match(r"(?:.*[.-])?", name)[0]
    taken = {token.name for token in system.tokens}
    return chance.choice([family + word for word in COLORS if family + word not in taken])


def measure(name: str, guides: Sequence[Guide], code: TeamCode) -> None:
    texts = [guide.text for guide in guides]

    def untrue(text: str, file: str) -> list[Finding]:
        return [each for each in check_guide(text, file, code, texts) if each.part == "truth"]

    before = {guide: untrue(guide.text, guide.file) for guide in guides}
    for finding in (finding for findings in before.values() for finding in findings):
        print(f"  called untrue: {finding.file}:{finding.line}: {finding.message}")
    chance, planted, found = random.Random(SEED), Counter[str](), Counter[str]()
    for each in (*spoilt(guides, code, chance), *added(guides, code, chance)):
        known = {(old.line, old.message) for old in before[each.guide]}
        after = untrue(each.text, each.guide.file)
        is_found = any(f.line in each.lines and (f.line, f.message) not in known for f in after)
        planted[each.kind] += 1
        found[each.kind] += is_found
        if not is_found:
            text = " ".join(each.text.split("\n")[each.lines.start - 1 : each.lines.stop - 1])
            print(f"  missed: {each.guide.file}:{each.lines.start}: {text.strip()[:200]}")
    rates = ", ".join(f"{kind} {found[kind]} of {planted[kind]}" for kind in planted)
    print(f"{name}: {len(guides)} files, {sum(map(len, before.values()))} untrue; {rates}")


def measure_project(folder: Path, *, draft: bool = False) -> None:
    with chdir(folder):
        code = TeamCode.read(load_system_at(Path.cwd()), read_config())
        drafts = draft_guidance(code.system, code.usage) if draft else {}
        guides = [Guide(*file) for file in drafts.items()] or find_guides(read_config())
        guides = with_general_skills_marked(guides, code.system)
        measure(folder.name, [guide for guide in guides if guide.is_the_teams], code)


def main() -> None:
    for folder in sys.argv[1:]:
        measure_project(Path(folder))
    if not sys.argv[1:]:
        measure("bundled", read_guides([bundled("design_system")]), TeamCode(bundled_system()))
        for library in ("mui", "shadcn"):
            with tempfile.TemporaryDirectory() as folder:
                measure_project(installed_app(library, Path(folder, library)), draft=True)


if __name__ == "__main__":
    main()
