"""Renders the text templates of this folder."""

from pathlib import Path

from jinja2 import FileSystemLoader

from vektos_pipeline.report.templating import ENVIRONMENT

_TEMPLATES = ENVIRONMENT.overlay(loader=FileSystemLoader(Path(__file__).with_name("templates")))


def render(template: str, **values: object) -> str:
    return _TEMPLATES.get_template(f"{template}.jinja").render(values)
