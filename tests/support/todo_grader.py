"""A team's own grader."""

from vektos_pipeline.graders.api import Grader, Rule

TODO = Rule(name="todo")


def check(document, system):
    for comment in document.comments:
        if "TODO" in comment.text:
            yield TODO.at(comment.place, "Finish this.")


GRADER = Grader(name="unfinished", rules=[TODO], check=check)
