"""Writes a proposal as a commented vektos.toml."""

import json
from collections.abc import Mapping, Sequence
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from vektos_pipeline.systems.discovery.proposal import Proposal


def render_config(
    proposal: Proposal,
    fixture: Mapping[str, str | list[str]],
    agents_md: Sequence[str],
    skill_dirs: Sequence[str],
) -> str:
    environment = Environment(
        loader=FileSystemLoader(Path(__file__).parent),
        undefined=StrictUndefined,
        trim_blocks=True,
        keep_trailing_newline=True,
    )
    # JSON's strings, and its lists of them, are TOML's too.
    environment.filters["toml"] = lambda value: json.dumps(value, ensure_ascii=False)
    return environment.get_template("vektos.toml.j2").render(
        package_name=proposal.package_name,
        system=proposal.table,
        others=proposal.others,
        fixture=fixture,
        agents_md=agents_md,
        skill_dirs=skill_dirs,
    )
