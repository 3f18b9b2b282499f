import os
import subprocess

import pytest

from tests.contexts.conftest import SKILL
from vektos_pipeline.contexts.sources import MAX_FILES, read_source
from vektos_pipeline.errors import UserError


def commit(folder):
    identity = ["-c", "user.name=Test", "-c", "user.email=test@example.org"]
    environment = {"PATH": os.environ["PATH"], "HOME": str(folder)}
    for command in (["init", "-qb", "main"], ["add", "."], [*identity, "commit", "-qm", "Add"]):
        subprocess.run(["git", *command], cwd=folder, env=environment, check=True)


@pytest.fixture(params=["", "git:main:"], ids=["disk", "git"])
def read(request, team):
    """Reads from the disk, and from a repository of which the working directory is only a part."""

    def read(path):
        if request.param:
            commit(team.root.parent)
        return read_source(team.root, request.param + path).content

    return read


@pytest.mark.parametrize(
    "path",
    [
        "../outside/AGENTS.md",
        "..\\outside\\AGENTS.md",
        "docs/../../outside/AGENTS.md",
        "../project/AGENTS.md",
        "{outside}/AGENTS.md",
        "{root}/../outside/AGENTS.md",
        "~/AGENTS.md",
        "C:\\AGENTS.md",
    ],
)
def test_a_path_that_leaves_the_working_directory_is_refused(team, read, path):
    team.write({"AGENTS.md": "Ours"})
    with pytest.raises(UserError, match="outside the working directory"):
        read(path.format(outside=team.outside, root=team.root))


@pytest.mark.parametrize(
    ("link", "target", "path"),
    [
        ("AGENTS.md", "../outside/AGENTS.md", "AGENTS.md"),
        ("skills/acme/notes.md", "../../../outside/AGENTS.md", "skills"),
        ("skills/other", "../../outside/acme", "skills"),
        ("shared", "../outside", "shared/AGENTS.md"),
    ],
)
def test_a_link_that_leaves_the_working_directory_is_refused(team, read, link, target, path):
    team.write({"skills/acme/SKILL.md": SKILL})
    (team.root / link).symlink_to(target)
    with pytest.raises(UserError, match="outside the working directory"):
        read(path)


def test_links_inside_are_followed(team, read):
    team.write({"docs/rules é.md": "Rules", "skills/acme/SKILL.md": SKILL})
    (team.root / "skills/acme/more").symlink_to("../../docs")
    (team.root / "current").symlink_to("skills")
    assert read("current/acme") == {"SKILL.md": SKILL.encode(), "more/rules é.md": b"Rules"}


def test_hidden_files_and_packages_are_left_out(team, read):
    team.write({"s/SKILL.md": SKILL, "s/.env": "KEY=1", "s/node_modules/a/index.js": ""})
    assert list(read("./s/")) == ["SKILL.md"]


@pytest.mark.parametrize("target", [".", "loop"])
def test_a_link_to_itself_is_refused(team, read, target):
    team.write({"s/SKILL.md": SKILL})
    (team.root / "s/loop").symlink_to(target)
    with pytest.raises(UserError, match=r"links to itself|does not exist"):
        read("s")


def test_too_large_a_file_is_refused(team, read):
    team.write({"AGENTS.md": "x" * 2**21})
    with pytest.raises(UserError, match="1 MB"):
        read("AGENTS.md")


def test_too_large_a_folder_is_refused(team):
    team.write({f"s/{number}.md": "" for number in range(MAX_FILES + 1)})
    with pytest.raises(UserError, match=f"over {MAX_FILES} files"):
        read_source(team.root, "s")


def test_the_old_and_the_new_instructions_are_two_contexts(team):
    team.write({"AGENTS.md": "Old"})
    commit(team.root)
    team.write({"AGENTS.md": "New"})
    old, new = team.resolve("old=git:main:AGENTS.md", "new=AGENTS.md")
    assert (old.name, old.instructions) == ("old", {"git:main:AGENTS.md": "Old"})
    assert (new.name, new.instructions) == ("new", {"AGENTS.md": "New"})


@pytest.mark.parametrize(
    ("source", "problem"),
    [
        ("git:main:MISSING.md", "not in git at main"),
        ("git:nowhere:AGENTS.md", "git cannot read nowhere"),
        ("git:--help:AGENTS.md", "should be written as"),
        ("git:main", "should be written as"),
    ],
)
def test_a_bad_git_source_is_explained(team, source, problem):
    team.write({"AGENTS.md": "Old"})
    commit(team.root)
    with pytest.raises(UserError, match=problem):
        read_source(team.root, source)
