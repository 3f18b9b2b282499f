"""Tells, from where a function comes, which styling job it does."""

import re
from enum import Enum, auto
from functools import lru_cache

from vektos_pipeline.syntax.model import Dialect, Origin


class Job(Enum):
    STYLE = auto()
    """Panda's `css()` and its patterns."""
    RECIPE = auto()
    SLOT_RECIPE = auto()
    FACTORY = auto()
    """Panda's `styled`, and `styled` declared nowhere."""
    TOKEN = auto()
    CSS_IN_JS = auto()
    """`css`, `styled` and the like from emotion or styled-components."""
    CLASSES = auto()
    CLASS_RECIPE = auto()
    TWIN = auto()
    """twin.macro's `tw`, which takes classes, and makes components as `styled` does."""
    SLOTS = auto()
    """`makeStyles` and its kin, which take a style object for each class that they make."""
    SHORTHANDS = auto()
    """`shorthands.padding(…)`, whose member is the property."""
    EITHER = auto()
    """A function that returns one of its arguments."""


STYLED = (Job.FACTORY, Job.CSS_IN_JS, Job.TWIN)
"""The jobs of functions that make components."""

_PANDA = {
    "css": Job.STYLE,
    "css.raw": Job.STYLE,
    "cva": Job.RECIPE,
    "sva": Job.SLOT_RECIPE,
    "token": Job.TOKEN,
    "token.var": Job.TOKEN,
}
_PANDA_CONFIG = {
    "defineStyles": Job.STYLE,
    "defineRecipe": Job.RECIPE,
    "defineSlotRecipe": Job.SLOT_RECIPE,
}
_CSS_IN_JS = re.compile(
    r"styled-components|@emotion/|@linaria/|goober|@compiled/react|@mui/(?:material|system)"
    r"|@stitches/|@vanilla-extract/css|@pigment-css/"
)
_CSS_IN_JS_NAMES = {"css", "styled", "default", "keyframes", "createGlobalStyle", "style"}
_BY_ADAPTER = {
    "styled": Job.CSS_IN_JS,
    "factory": Job.FACTORY,
    "slots": Job.SLOTS,
    "shorthands": Job.SHORTHANDS,
    "either": Job.EITHER,
}
_CLASS_PACKAGES = {"clsx", "clsx/lite", "classnames", "classcat", "tailwind-merge"}
_CLASS_RECIPE_PACKAGES = {"class-variance-authority", "cva", "tailwind-variants"}


def is_panda(module: str, dialect: Dialect) -> bool:
    """Whether a specifier names what Panda generates, under its usual name or the system's."""
    return "styled-system/" in module or module.endswith("/styled-system") or dialect.owns(module)


@lru_cache(maxsize=10_000)
def job_of(origin: Origin, dialect: Dialect) -> Job | None:
    module, name = origin
    head = name.partition(".")[0]
    if job := dialect.job_in_library(origin):
        return _BY_ADAPTER[job]
    if not module or is_panda(module, dialect):
        if head == "styled":
            return Job.FACTORY
        if re.search(r"/patterns(?:/|$)", module):
            return Job.STYLE
        if name in ("tv", "tw"):
            return Job.CLASS_RECIPE
        return _PANDA.get(name) if module or head != "token" else None
    if module == "@pandacss/dev":
        return _PANDA_CONFIG.get(name)
    if module == "twin.macro" and head in _CSS_IN_JS_NAMES:
        return Job.TWIN if head == "default" else Job.CSS_IN_JS
    if module in _CLASS_RECIPE_PACKAGES:
        return Job.CLASSES if name == "cx" else Job.CLASS_RECIPE
    if module in _CLASS_PACKAGES:
        return None if name.startswith(("extend", "create")) else Job.CLASSES
    if _CSS_IN_JS.match(module) and head in _CSS_IN_JS_NAMES:
        return Job.CSS_IN_JS
    return None
