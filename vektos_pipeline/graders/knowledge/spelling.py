"""Writes a token in the syntax of the style or the class whose value it replaces."""

import re

from vektos_pipeline.graders.knowledge.nearest_color import is_channels
from vektos_pipeline.graders.knowledge.tailwind import Utility, split_variants
from vektos_pipeline.graders.knowledge.vocabulary import Vocabulary
from vektos_pipeline.syntax.model import Style
from vektos_pipeline.syntax.sass import SASS
from vektos_pipeline.systems.model import Token

_USE = re.compile(r"""^\s*@use\s+["']([^"'\n]+)["'](?:\s+as\s+([\w*-]+))?""", re.M)
_SCRIPT = re.compile(r"\.[cm]?[jt]sx?$")
_HAS_STYLED = re.compile(rb"\bstyled[.(<]|(?:\bcss|GlobalStyle)`")
_MODIFIER = re.compile(r"/(?:[\w.]+|\[[^\]]*\]|\([^)]*\))$")
# The only roots for which the bare root is a class that means the scale's DEFAULT.
_BARE_ROOTS = re.compile(r"(?:rounded|border|divide)(?:-[a-z]{1,2})?|shadow|drop-shadow|blur")
# Tailwind's named sizes, such as `md` and `prose`, are for these roots alone.
_NAMED_SIZES = {3: ("max-w",), 4: ("w", "min-w", "max-w", "basis")}


def in_style(
    vocabulary: Vocabulary,
    token: Token,
    style: Style,
    *,
    negative: bool = False,
    opacity: float = 1,
    alone: bool = True,
) -> str | None:
    """None if it cannot be written there. `alone` is false for one word of a longer value."""
    percent = f"{round(opacity * 100)}"
    is_panda = vocabulary.system.styling == "panda"
    if style.notation == "panda" and (is_panda or (alone and opacity == 1)):
        name = token.name + (f"/{percent}" if opacity < 1 else "")
        if alone:
            return f"-{name}" if negative else name
        written = f"{{{token.category}.{name}}}"
        return f"calc(-1 * {written})" if negative else written
    if style.notation == "attribute" and token.category != "colors":
        return None
    if token.path and (not token.variable or _prefers_paths(vocabulary, style)):
        # Only the step of a function takes a sign: `theme.spacing(-1)`.
        path = re.sub(r"\((?=[\d.]+\))", "(-", token.path) if negative else token.path
        is_whole = opacity == 1 and negative == (path != token.path)
        return _in_script(path, token.unit, style, alone) if is_whole else None
    follows_theme = token.variable and len(set(token.values.values())) > 1
    if token.sass and style.place.file.lower().endswith(SASS) and not follows_theme:
        written = _in_sass(token.sass, style.place.source.data.decode())
        if opacity < 1:
            return f"rgba({written}, {round(opacity, 2):g})"
        if negative:
            # A minus before a name would be part of it, and in a list it would subtract.
            written = f"-{written}" if written.startswith("$") else f"-1 * {written}"
            written = written if alone else f"({written})"
        return f"#{{{written}}}" if style.written.startswith("--") else written
    if not (variable := _in_css(vocabulary, token)):
        return None
    if opacity < 1 and not variable.startswith("var("):
        return f"{variable[:-1]} / {round(opacity, 2):g})"
    if opacity < 1:
        return f"color-mix(in srgb, {variable} {percent}%, transparent)"
    return f"calc(-1 * {variable})" if negative else variable


def _prefers_paths(vocabulary: Vocabulary, style: Style) -> bool:
    """Whether a script reads a token from the theme, where its variable would do too."""
    is_usual = style.notation == "inline" and not vocabulary.library.style_props
    return style.notation == "member" or (is_usual and " " not in style.value)


def is_a_literal(style: Style) -> bool:
    """Whether a value is a script's own string or number, and no part of a block of CSS."""
    if style.notation != "css":
        return True
    return style.place.text[:1] in ("'", '"') and bool(_SCRIPT.search(style.place.file))


def _in_script(path: str, unit: str, style: Style, alone: bool) -> str | None:
    """A path as code. Inside a longer value or a tagged template, it fills a hole."""
    path = re.sub(
        r"\.(\d\w*+)(?!\))", lambda key: f"[{key[1] if key[1].isdigit() else repr(key[1])}]", path
    )
    if is_a_literal(style):
        return path if alone else f"${{{path}}}{unit}"
    if not _SCRIPT.search(style.place.file):
        return None
    if path.startswith("theme.") and not _HAS_STYLED.search(style.place.source.data):
        return None  # Nothing would call a function in a plain template.
    return f"${{{'({ theme }) => ' * path.startswith('theme.')}{path}}}{unit}"


def _in_css(vocabulary: Vocabulary, token: Token) -> str | None:
    tailwind = vocabulary.system.tailwind
    if token.variable:
        function = token.function or ("hsl" if is_channels(token.values["light"]) else None)
        return f"{function}(var({token.variable}))" if function else f"var({token.variable})"
    is_step = token.category == "spacing" and re.fullmatch(r"[\d.]+", token.name)
    if tailwind and tailwind.spacing_unit and is_step:
        return f"calc(var(--{tailwind.prefix.replace(':', '-')}spacing) * {token.name})"
    return None


def _in_sass(expression: str, code: str) -> str:
    """With the namespace under which the file has the variable."""
    found = re.search(r"([\w-]+)\.\$", expression)
    modules = {
        path.rpartition("/")[2].lstrip("_").partition(".")[0]: alias
        for path, alias in _USE.findall(code)
    }
    if "sass:map" not in modules:
        expression = expression.replace("map.get(", "map-get(")
    own = [module for module in modules if not module.startswith("sass:")]
    # With one `@use` of another name, that file forwards the variables.
    module = found[1] if found and found[1] in own else own[0] if len(own) == 1 else None
    namespace = "*" if module is None else modules[module] or module
    return (
        expression.replace(found[0], "$" if namespace == "*" else f"{namespace}.$")
        if found
        else expression
    )


def in_class(
    vocabulary: Vocabulary, token: Token, written: str, utility: Utility, opacity: float = 1
) -> str | None:
    """The class with its variants, its sign, its `!` and its opacity, and the token's name."""
    tailwind, root = vocabulary.system.tailwind, utility.root
    if not tailwind or not root or not _has_class(tailwind.version, token, root):
        return None
    name = split_variants(written)[1]
    variants, bare = written.removesuffix(name), name.strip("!")
    is_negative = bool(re.match(rf"-|{re.escape(tailwind.prefix)}-", bare))
    is_negative ^= utility.value.startswith("-") and token.category != "letterSpacings"
    modifier = found[0] if (found := _MODIFIER.search(bare)) else ""
    if opacity < 1:
        if modifier:
            return None
        percent = max(5, round(opacity * 20) * 5) if tailwind.version == 3 else round(opacity * 100)
        modifier = f"/{percent}"
    # Version 3 cannot give an opacity to a whole colour in a variable.
    is_whole = token.category == "colors" and token.variable and not token.function
    if modifier and is_whole and tailwind.version == 3:
        return None
    prefix = "" if tailwind.prefix.endswith(":") else tailwind.prefix
    ending = "" if token.name == "DEFAULT" else f"-{token.name}"
    bare_new = f"{'-' * is_negative}{prefix}{root}{ending}{modifier}"
    return variants + name.replace(bare, bare_new)


def _has_class(version: int, token: Token, root: str) -> bool:
    if token.name == "DEFAULT":
        return bool(_BARE_ROOTS.fullmatch(root))
    if token.stock and token.category == "sizes":
        return root in _NAMED_SIZES.get(version, ())
    return True
