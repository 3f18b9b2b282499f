"""Audits a project: its guidance, against its design system and its own code."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from statistics import fmean

from vektos_pipeline.audit.coverage import check_coverage
from vektos_pipeline.audit.guides import find_guides, read_guides
from vektos_pipeline.audit.model import Audit, Guide, Part
from vektos_pipeline.audit.readiness import check_readiness
from vektos_pipeline.audit.skills import with_general_skills_marked
from vektos_pipeline.audit.taste import once_per_rule
from vektos_pipeline.audit.truth import check_guide
from vektos_pipeline.bundled import bundled
from vektos_pipeline.config.file import ConfigFile
from vektos_pipeline.contexts.team_code import TeamCode
from vektos_pipeline.systems.loading import bundled_system, load_system, load_system_at
from vektos_pipeline.systems.model import DesignSystem

_COST_OF_AN_UNTRUTH = 0.1


def audit_project(
    config: ConfigFile, paths: Sequence[Path] = (), system: DesignSystem | None = None
) -> Audit:
    """Audits `paths`, or else all the guidance that is found beside the configuration."""
    guides = read_guides(paths) if paths else find_guides(config)
    if system is None and _is_an_app_not_set_up(config, guides):
        system = load_system_at(config.root)
    elif system is None:
        system = load_system(config)
        if not (paths or guides) and "design_system" not in config.data:
            guides = _bundled_guides(system)
    return audit(guides, TeamCode.read(system, config))


def audit(guides: Sequence[Guide], code: TeamCode) -> Audit:
    guides = with_general_skills_marked(guides, code.system)
    held = [guide for guide in guides if guide.is_the_teams]
    texts = [guide.text for guide in held]
    checked = [each for g in held for each in check_guide(g.text, g.file, code, texts)]
    untrue = [found for found in checked if found.part == "truth"]
    coverage = check_coverage("\n\n".join(guide.text for guide in guides), code.usage)
    readiness = check_readiness(guides, code.usage)
    shares: dict[Part, float | None] = {
        "truth": (1 - _COST_OF_AN_UNTRUTH) ** len(untrue) if guides else None,
        "coverage": coverage.count(None) / len(coverage) if coverage else None,
        "readiness": fmean(share for share, _ in readiness),
    }
    reasons: dict[Part, str] = {
        "truth": "There is no guidance.",
        "coverage": "The system has no components, and no code uses its tokens.",
    }
    return Audit(
        code.system.name,
        guides,
        [
            *untrue,
            *filter(None, coverage),
            *(each for _, found in readiness for each in found),
            *once_per_rule(found for found in checked if found.rule),
        ],
        {part: None if share is None else round(100 * share) for part, share in shares.items()},
        {part: reason for part, reason in reasons.items() if shares[part] is None},
    )


def _is_an_app_not_set_up(config: ConfigFile, guides: Sequence[Guide]) -> bool:
    """Its guidance is not about the bundled system, so its own has to be found."""
    is_about_bundled = any(bundled_system().name in guide.text for guide in guides)
    is_app = (config.root / "package.json").is_file()
    return is_app and not (config.path.exists() or is_about_bundled)


def _bundled_guides(system: DesignSystem) -> list[Guide]:
    """What the built-in contexts give to agents, with the name that the system goes by."""
    names = bundled_system().name, system.name
    guides = read_guides([bundled("design_system")])
    return [replace(guide, text=guide.text.replace(*names)) for guide in guides]
