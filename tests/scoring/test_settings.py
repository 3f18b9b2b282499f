import pytest

from vektos_pipeline.config.file import read_config
from vektos_pipeline.config.scoring import read_waivers, read_weights
from vektos_pipeline.errors import UserError
from vektos_pipeline.graders.violation import Violation
from vektos_pipeline.scoring.waivers import is_waived

WHITE = Violation("raw-values", "raw-color", "page.tsx", 3, 9, "color", "#FFF", "Use a token.")


@pytest.fixture
def config(tmp_path):
    def written(text):
        (tmp_path / "vektos.toml").write_text(text)
        return read_config(tmp_path / "vektos.toml")

    return written


def test_weights_that_are_not_written_keep_their_defaults(config):
    weights = read_weights(config("[weights]\nimports = 2\njudgment = 0.5"))
    assert (weights.imports, weights.judgment, weights.api_fidelity) == (2, 0.5, 0.25)


@pytest.mark.parametrize(
    ("line", "problem"),
    [
        ("imports = -1", r"vektos.toml:2: weights.imports: .*greater than or equal to 0"),
        ("imports = nan", "weights.imports"),
        ("imports = inf", "weights.imports"),
        ("imports = true", "should be a number"),
        ("judgement = 1", "Did you mean 'judgment'"),
        ("imports=0\napi_fidelity=0\ntoken_discipline=0\naccessibility=0", "a weight above 0"),
    ],
)
def test_a_bad_weight_is_explained(config, line, problem):
    with pytest.raises(UserError, match=problem):
        read_weights(config(f"[weights]\n{line}"))


@pytest.mark.parametrize(
    ("narrowing", "waived"),
    [
        ("", True),
        ('value = "#fff"\ntask = "send-money"\nproperty = "color"\nfile = "page.tsx"', True),
        ('value = "#000"', False),
        ('task = "empty-state"', False),
        ('property = "background"', False),
        ('file = "chart.tsx"', False),
    ],
)
def test_a_waiver_matches_in_all_that_it_names(config, narrowing, waived):
    text = f'[[waivers]]\nrule = "raw-color"\nreason = "The logo"\n{narrowing}'
    assert is_waived(read_waivers(config(text)), "send-money", WHITE) is waived


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        ('[[waivers]]\nrule = "palette"', r"waivers\[1\].reason: this is required"),
        ('[[waivers]]\nrule = "palette"\nreason = "x"\ncontext = "skill"', "no such option"),
        ('[waivers]\nrule = "palette"', "should be a list"),
    ],
)
def test_a_waiver_needs_a_reason_and_cannot_favour_a_context(config, text, problem):
    with pytest.raises(UserError, match=problem):
        read_waivers(config(text))
