"""The grader whose arrival the regrade benchmark times. It changes the findings of every batch."""

from vektos_pipeline.graders.api import Grader, Rule

RAW_HEADING = Rule(name="raw-heading")


def check(document, system):
    for element in document.elements:
        if element.name == "h2":
            yield RAW_HEADING.at(element.place, "Use Heading.")


GRADER = Grader(name="headings", rules=[RAW_HEADING], check=check)
