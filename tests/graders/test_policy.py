import pytest

from vektos_pipeline import grade_source
from vektos_pipeline.config.file import read_config
from vektos_pipeline.errors import UserError
from vektos_pipeline.graders.policy import Policy
from vektos_pipeline.graders.registry import built_in

PAGE = 'css({ color: "#f00", p: "13px" });\n'


@pytest.fixture
def policy(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def read(text="", **arguments):
        (tmp_path / "vektos.toml").write_text(text)
        config = read_config(tmp_path / "vektos.toml")
        return Policy(config, [entry.grader for entry in built_in()], **arguments)

    return read


def rules(policy, source=PAGE, file="src/a.tsx"):
    findings = policy.apply(grade_source(file, source))
    groups = findings.violations, findings.warnings, findings.ignored
    return [" ".join(violation.rule for violation in group) for group in groups]


@pytest.mark.parametrize(
    ("levels", "left"),
    [
        ("", ["raw-color raw-length", "", ""]),
        ('raw-color = "off"', ["raw-length", "", ""]),
        ('Raw-Color = "WARN"', ["raw-length", "raw-color", ""]),
        ('raw-values = "warn"\n"raw-values/raw-length" = "error"', ["raw-length", "raw-color", ""]),
    ],
)
def test_the_narrowest_name_decides_a_rules_level(policy, levels, left):
    assert rules(policy(f"[grade.rules]\n{levels}")) == left


def test_a_team_can_let_an_ignore_pass_only_if_it_has_a_reason(policy):
    reasoned, lenient = f"// vektos-ignore: a logo\n{PAGE}", 'grade.rules.vektos-ignore = "off"'
    assert rules(policy(), reasoned) == ["vektos-ignore", "", "raw-color raw-length"]
    assert rules(policy(lenient), reasoned) == ["", "", "raw-color raw-length"]
    assert rules(policy(lenient), "// vektos-ignore\n") == ["vektos-ignore", "", ""]


@pytest.mark.parametrize(
    ("narrowing", "ignored"),
    [("", "raw-color"), ('file = "src/a.tsx"', "raw-color"), ('task = "send-money"', "")],
)
def test_waivers_apply_unless_they_name_a_task(policy, tmp_path, narrowing, ignored):
    waiving = policy(f'[[waivers]]\nrule = "raw-color"\nreason = "A logo"\n{narrowing}')
    assert rules(waiving, file=tmp_path / "src/a.tsx")[2] == ignored


def test_excludes_start_from_where_they_are_written(policy, tmp_path, monkeypatch):
    (tmp_path / "src").mkdir()
    monkeypatch.chdir(tmp_path / "src")
    both = policy('grade.exclude = ["/src/old/", "!*.test.ts"]', exclude=["./b.ts", "!old/c.ts"])
    names = ["a.ts", "b.ts", "old/a.ts", "old/c.ts", "a.test.ts", "../old/a.ts"]
    assert list(filter(both.excludes, names)) == ["b.ts", "old/a.ts"]
    assert rules(both, file="old/a.ts") == ["", "", ""]


def test_stories_and_tests_are_left_out_unless_they_are_named(policy):
    side = ["a.stories.tsx", "src/__tests__/a.tsx", "src/stories/a.css", "typedoc-custom.css"]
    pages = ["app/stories/page.tsx", "app/test/page.tsx", "src/latest.tsx", "src/stories.tsx"]
    assert list(filter(policy(named=["."]).excludes, side + pages)) == side
    assert list(filter(policy(named=["src", side[0], "src/stories"]).excludes, side)) == side[1::2]


@pytest.mark.parametrize(
    ("line", "problem"),
    [
        ("exlude = []", r"vektos.toml:2: grade.exlude: .*Did you mean 'exclude'"),
        ("exclude = [1]", r"grade.exclude\[1\]: should be some text"),
        ('exclude = ["!"]', "is no pattern"),
        ("baseline_file = true", "should be some text"),
        ('rules = ["palette"]', "should be a table"),
        ('rules.palette = "warning"', "Did you mean 'warn'"),
        ('rules.raw-colour = "off"', "vektos.toml:2: .*Did you mean 'raw-color'"),
    ],
)
def test_a_bad_setting_is_explained(policy, line, problem):
    with pytest.raises(UserError, match=problem):
        policy(f"[grade]\n{line}")
