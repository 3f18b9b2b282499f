"""A batch's answer and chart as Markdown, for the Dagster UI."""

from base64 import b64encode

from vektos_pipeline.batches.project import Project
from vektos_pipeline.report.summary import Summary
from vektos_pipeline.report.templating import ENVIRONMENT
from vektos_pipeline.report.theme import color


def chart_markdown(project: Project, batch: str) -> str:
    summary = Summary.read(project.store, batch)
    picture = ENVIRONMENT.get_template("effects.svg").render(summary=summary, color=color)
    return ENVIRONMENT.get_template("answer.md").render(
        summary=summary, picture=b64encode(picture.encode()).decode()
    )
