import pytest

from tests.support.marked import GRADERS, IMPORTS
from vektos_pipeline import grade_source
from vektos_pipeline.cli.grading.reference import PAGE, reference

# The rules about a whole run cannot be shown in one file, and the bundled system has nothing
# that is deprecated.
RULES = [
    rule
    for grader in GRADERS.graders
    for rule in grader.rules
    if rule.name not in ("protected-edit", "system-unused", "unreadable-style", "deprecated")
]


def found(example):
    return [violation.rule for violation in grade_source("page.tsx", example).violations]


def as_page(rule, example):
    is_about_directive = rule.name == "missing-use-client"
    return example if is_about_directive else f'"use client";\n{IMPORTS}{example}'


@pytest.mark.parametrize("rule", RULES, ids=lambda rule: rule.name)
def test_the_bad_example_breaks_its_rule_alone_and_the_good_one_none(rule):
    assert found(as_page(rule, rule.bad)) == [rule.name]
    assert rule.good
    assert found(as_page(rule, rule.good)) == []


def test_the_page_is_current():
    assert PAGE.read_text("utf-8") == reference(), "python -m vektos_pipeline.cli.grading.reference"
