import re

import pytest

from vektos_pipeline.contexts.guidance import draft_guidance
from vektos_pipeline.systems.loading import bundled_system
from vektos_pipeline.systems.model import DesignSystem, Token

TOKENS_ONLY = DesignSystem(
    '@Acme/"UI": 2',
    "css",
    tokens=(Token("colors", "ink", {"light": "#111"}, variable="--ink"),),
)


@pytest.mark.parametrize(
    ("system", "skill", "token"),
    [(bundled_system(), "vektos-ds", "fg.muted"), (TOKENS_ONLY, "acme-ui-2", "--ink")],
    ids=["bundled", "tokens only"],
)
def test_a_draft_is_a_working_skill_context(team, system, skill, token):
    draft = draft_guidance(system)
    team.write(draft)
    (context,) = team.resolve("skill", toml="[context]\nagents_md='AGENTS.md'\nskill_dirs='skills'")
    agents_md = context.instructions["AGENTS.md"]
    assert token in agents_md
    assert "gray.600" not in agents_md
    assert all(f"- {component.name}:" in agents_md for component in system.components)
    links = re.findall(r"\]\((.+?)\)", context.skills[f"{skill}/SKILL.md"].decode())
    assert {f"{skill}/{name}" for name in [*links, "SKILL.md"]} == set(context.skills)
