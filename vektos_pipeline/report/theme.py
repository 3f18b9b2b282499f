"""The look of the report and the dashboard: the bundled tokens, and rules that use them."""

import re
from functools import cache
from pathlib import Path

from vektos_pipeline.report.templating import ENVIRONMENT
from vektos_pipeline.systems.loading import bundled_system

STYLES = Path(__file__).parent / "styles"


@cache
def stylesheet() -> str:
    rules = "".join(path.read_text("utf-8") for path in sorted(STYLES.glob("*.css")))
    tokens = [token for token in bundled_system().tokens if token.variable and not token.palette]
    return (
        ENVIRONMENT.get_template("tokens.css.jinja").render(
            tokens=[token for token in tokens if re.fullmatch(r"[\w-]+", token.variable or "")]
        )
        + rules
    )


def color(name: str) -> str:
    """A colour token's light value, for a picture that no stylesheet reaches."""
    tokens = bundled_system().tokens
    return next(t.values["light"] for t in tokens if (t.category, t.name) == ("colors", name))
