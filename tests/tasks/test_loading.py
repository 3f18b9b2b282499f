import codecs
import shutil

import pytest

from vektos_pipeline.bundled import bundled
from vektos_pipeline.errors import UserError
from vektos_pipeline.tasks.creating import create_task
from vektos_pipeline.tasks.loading import MAX_FILES, load_task, load_tasks
from vektos_pipeline.tasks.model import Rubric, Step


@pytest.fixture
def folder(tmp_path):
    return create_task("addresses", tmp_path / "tasks")


def test_a_folder_reads_as_a_task(folder):
    (folder / "reference/parts").mkdir(parents=True)
    (folder / "reference/page.tsx").write_text("page")
    (folder / "reference/parts/row.tsx").write_text("row")
    task = load_task(folder)
    assert (task.id, task.title, task.kinds) == ("addresses", "Saved addresses", ("button", "card"))
    assert task.steps[1] == Step("expect", text="40 Dock Road", state="hidden")
    assert task.rubrics == (Rubric("quiet-removal", task.rubrics[0].text, 1.0, False),)
    assert list(task.fixture) == ["data.ts"]
    assert task.reference == {"page.tsx": "page", "parts/row.tsx": "row"}


def test_own_tasks_join_the_bundled_ones_however_often_they_are_listed(folder):
    tasks = load_tasks([folder.parent, folder, bundled("tasks")])
    assert set(tasks) == {*load_tasks(), "addresses"}


def test_another_task_of_the_same_name_is_refused(folder):
    with pytest.raises(UserError, match=r"same name as the task .*send-money"):
        load_tasks([folder.rename(folder.with_name("send-money"))])


@pytest.mark.parametrize(("mark", "encoding"), [(codecs.BOM_UTF8, "utf-8"), (b"", "utf-16")])
def test_a_task_saved_on_windows_reads_the_same(folder, mark, encoding):
    clean = load_task(folder)
    for path in folder.rglob("*.*"):
        path.write_bytes(mark + path.read_text().replace("\n", "\r\n").encode(encoding))
    (folder / "prompt.md").rename(folder / "PROMPT.md")
    (folder / "fixture").rename(folder / "Fixture")
    for litter in ("Thumbs.db", ".DS_Store", "data.ts~"):
        (folder / "Fixture" / litter).write_bytes(b"\0\1")
    assert load_task(folder) == clean


def test_keywords_may_be_in_any_letter_case(folder):
    (folder / "task.toml").write_text(
        'title = "T"\nsteps = [{ action = "Expect", role = "Dialog", state = "HIDDEN" }]'
    )
    assert load_task(folder).steps == (Step("expect", role="dialog", state="hidden"),)


def test_pasted_spaces_read_as_plain_ones(folder):
    (folder / "task.toml").write_text('title = "T"\nrequired_texts = [" Head\\u00a0 office"]')
    assert load_task(folder).required_texts == ("Head office",)


@pytest.mark.parametrize(
    ("written", "message"),
    [
        ('required_text = ["A"]', r"task.toml:2: required_text: .*'required_texts'"),
        ('required_texts = "A"', r"task.toml:2: required_texts: should be a list"),
        ('required_texts = [" "]', r"task.toml:2: required_texts\[1\]"),
        ("kinds = [", r"task.toml is not valid TOML"),
        ('[[steps]]\naction = "tap"\ntext = "A"', r"task.toml:3: steps\[1\].action: .*'click'"),
        ('[[steps]]\naction = "click"', r"task.toml:2: steps\[1\]: this step has no target"),
        ('[[steps]]\naction = "click"\nrole = "buton"', r"task.toml:4: .*Did you mean 'button'"),
        ('[[steps]]\naction = "fill"\nname = "A"', "fill needs a value"),
        ('[[steps]]\naction = "press"\nvalue = ""', "press needs a value"),
        ('[[steps]]\naction = "click"\ntext = "A"\nvalue = "B"', "click takes no value"),
        ('[[steps]]\naction = "click"\ntext = "A"\nrole = "link"', "a text, or a role"),
        ('[[steps]]\naction = "click"\ntext = "A"\nstate = "hidden"', "only expect takes a state"),
        (
            'steps = [\n{ action = "click", text = "A" },\n{ action = "tap", text = "B" },\n]',
            r"task.toml:4: steps\[2\].action",
        ),
        ('[[rubrics]]\nid = "a"\ntext = "A"\nweight = 0', r"task.toml:5: rubrics\[1\].weight"),
        ('[[rubrics]]\nid = "a"\ntext = "A"\n' * 2, r"task.toml:6: .*'a' is used twice"),
    ],
)
def test_a_mistake_in_the_task_file_is_placed(folder, written, message):
    (folder / "task.toml").write_text(f'title = "T"\n{written}\n')
    with pytest.raises(UserError, match=message):
        load_task(folder)


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (lambda f: (f / "prompt.md").unlink(), "prompt.md does not exist"),
        (lambda f: (f / "task.toml").unlink(), "task.toml does not exist"),
        (lambda f: (f / "prompt.md").write_text(" \n"), "prompt.md is empty"),
        (lambda f: (f / "prompt.md").write_text("word " * 50_000), "over the limit"),
        (lambda f: (f / "fixture/logo.png").write_bytes(b"\x89PNG\0"), "logo.png is not text"),
        (lambda f: (f / "fixture/more").symlink_to(f / "task.toml"), "more is a link"),
        (lambda f: [(f / f"fixture/{n}.ts").touch() for n in range(MAX_FILES)], "over 100 files"),
        (lambda f: shutil.copytree(f / "fixture", f / "reference"), "has no page.tsx"),
        (lambda f: (f / "fixture").rename(f / "fixtures"), "Rename it to fixture"),
        (lambda f: (f / "reference").touch(), "reference is not a folder"),
        (lambda f: f.rename(f.with_name("My Task")), "Rename the folder"),
        (shutil.rmtree, "holds no task"),
        (lambda f: shutil.rmtree(f.parent), "cannot be listed"),
    ],
)
def test_a_damaged_folder_is_explained(folder, damage, message):
    damage(folder)
    with pytest.raises(UserError, match=message):
        load_tasks([folder.parent])


def test_a_prompt_that_names_a_component_is_refused_at_its_line(folder):
    (folder / "prompt.md").write_text("\nList the addresses.\nPut each in a Card.\n")
    with pytest.raises(UserError, match=r"prompt.md:3: the prompt names 'Card'"):
        load_tasks([folder], components={"Card"})
