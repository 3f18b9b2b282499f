"""Picks the loader for each token source, and turns what they read into finished tokens."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from fnmatch import fnmatchcase
from pathlib import Path

from vektos_pipeline.config.system import SystemOptions
from vektos_pipeline.errors import UserError
from vektos_pipeline.systems.model import DesignSystem, Token
from vektos_pipeline.systems.sources import Sources, shown
from vektos_pipeline.systems.tokens.custom_properties import read_custom_properties
from vektos_pipeline.systems.tokens.names import words_of
from vektos_pipeline.systems.tokens.panda import read_panda
from vektos_pipeline.systems.tokens.roles import find_palette, with_roles
from vektos_pipeline.systems.tokens.sass import (
    SASS_SUFFIXES,
    SassVariable,
    compile_sass,
    with_sass_variables,
)
from vektos_pipeline.systems.tokens.scales import Scales
from vektos_pipeline.systems.tokens.stylesheet import Sheet, StylesheetReader
from vektos_pipeline.systems.tokens.tailwind3 import read_tailwind3
from vektos_pipeline.systems.tokens.tailwind4 import read_tailwind4
from vektos_pipeline.systems.tokens.theme import adapter_for, evaluate_theme, is_entry, read_theme
from vektos_pipeline.systems.tokens.variables import DARK, LIGHT, Draft, Resolver
from vektos_pipeline.systems.tokens.w3c import read_token_json

JSON_SUFFIXES = (".json", ".jsonc", ".tokens")
_STYLESHEET_SUFFIXES = (".css", ".pcss", *SASS_SUFFIXES)
_MODULE_SUFFIXES = (".ts", ".mts", ".cts", ".js", ".mjs", ".cjs", ".tsx", ".jsx")

_CONFIGURATION = re.compile(r"\b(?:theme|semanticTokens|presets|content)\s*:")
_DARK_RULE = re.compile(r"dark[^;{}/]{0,200}\{")


def load_tokens(
    files: Mapping[Path, str | None], options: SystemOptions, sources: Sources
) -> DesignSystem:
    """A nameless system with the tokens of `files`, each given with its theme if that is known."""
    for file in files:
        _check_source(file, sources)
    themed = [(file, theme or _theme_by_name(file, sources)) for file, theme in files.items()]

    def of_kind(suffixes: Sequence[str]) -> list[tuple[Path, str]]:
        return [pair for pair in themed if pair[0].suffix.lower() in suffixes]

    reader = StylesheetReader(Sheet(), sources)
    read_token_json(of_kind(JSON_SUFFIXES), options.variable_prefix, reader.sheet, sources)
    in_sass: list[SassVariable] = []
    for file, theme in of_kind(_STYLESHEET_SUFFIXES):
        if file.suffix.lower() in SASS_SUFFIXES:
            compiled = compile_sass(file, sources)
            reader.read_text(compiled.css, file, theme)
            in_sass += compiled.variables if theme == LIGHT else ()
        else:
            reader.read_file(file, theme)

    modules = dict(of_kind(_MODULE_SUFFIXES))
    themes = {file: scheme for file, scheme in modules.items() if _is_theme(file, options, sources)}
    configs = [file for file in modules if file not in themes]
    scales = _read_themes(themes, bool(configs), options, reader)
    scales = scales or _read_scales(next(iter(files)), configs, options, reader)
    scales = with_sass_variables(scales, in_sass, reader.sheet.variables, options)
    if not scales.drafts:
        raise UserError(
            f"No tokens were found in {', '.join(map(shown, files))}. Name the file that "
            "declares them, or say what they are under [design_system.categories]."
        )
    return _finish(scales, options, reader.sheet)


def _theme_by_name(file: Path, sources: Sources) -> str:
    """`dark.css` is dark, unless its own selectors say which part of it is."""
    words = words_of(file.stem)
    named = (DARK in words and LIGHT not in words) or file.parent.name == DARK
    selects = file.suffix.lower() in _STYLESHEET_SUFFIXES and _DARK_RULE.search(sources.text(file))
    return DARK if named and not selects else LIGHT


def _check_source(file: Path, sources: Sources) -> None:
    if file.suffix.lower() not in (*JSON_SUFFIXES, *_STYLESHEET_SUFFIXES, *_MODULE_SUFFIXES):
        raise UserError(
            f"{shown(file)} is no token source. Name the app's entry file, a theme's module, a "
            "Panda or Tailwind configuration, a .css or .scss file, or a token .json file."
        )
    if not sources.text(file).strip():
        raise UserError(f"{shown(file)} is empty. Build it, or name the file with the tokens.")


def _is_theme(module: Path, options: SystemOptions, sources: Sources) -> bool:
    """Whether a script is an app's entry or exports a theme, and so is no configuration."""
    text = sources.text(module)
    if options.styling == "css" or is_entry(module, sources):
        return True
    if options.styling or re.search("panda|tailwind", f"{module.name} {text}"):
        return False
    return bool(adapter_for(module, options, sources)) or not _CONFIGURATION.search(text)


def _read_themes(
    files: Mapping[Path, str], has_config: bool, options: SystemOptions, reader: StylesheetReader
) -> Scales | None:
    """None where there is no theme, or where Panda or Tailwind comes before a mere theme object."""
    sources, sheet = reader.sources, reader.sheet
    light, dark = ([f for f in files if (files[f] == DARK) is wanted] for wanted in (False, True))
    if len(light) > 1 or len(dark) > 1:
        first, second, *_ = max(light, dark, key=len)
        raise UserError(
            f"{shown(first)} and {shown(second)} both hold a theme. Name only the one that the "
            "pages are built with, and a dark one under themes.dark."
        )
    for file in (light or dark)[:1]:
        has_utilities = has_config or sheet.theme or sheet.imports_tailwind
        if adapter_for(file, options, sources) or not has_utilities:
            theme = evaluate_theme(file, options, sources)
            if light and dark:
                theme = replace(theme, dark=evaluate_theme(dark[0], options, sources).light)
            return read_theme(theme, sheet, options, sources.root)
    return None


def _read_scales(
    first: Path, modules: Sequence[Path], options: SystemOptions, reader: StylesheetReader
) -> Scales:
    sheet = reader.sheet
    if len(modules) > 1:
        raise UserError(
            f"{shown(modules[0])} and {shown(modules[1])} are both configurations. "
            "Name only the one that the pages are built with."
        )
    if modules:
        if (options.styling or _styling_of(modules[0], reader.sources)) == "panda":
            return read_panda(modules[0], sheet, reader.sources)
        if not sheet.imports_tailwind:
            return read_tailwind3(modules[0], reader)
        sheet.configs.append(modules[0])
    if options.styling == "panda":
        raise UserError('styling = "panda" needs a Panda configuration among the token sources.')
    if options.styling != "css" and (sheet.theme or sheet.imports_tailwind):
        return read_tailwind4(first, reader)
    if options.styling == "tailwind":
        raise UserError(
            f'styling = "tailwind" needs a Tailwind configuration, or a stylesheet with @theme, '
            f"beside {shown(first)}."
        )
    return read_custom_properties(sheet, options)


def _styling_of(module: Path, sources: Sources) -> str:
    for text in (module.name, sources.text(module), str(module)):
        if "panda" in text or "semanticTokens" in text:
            return "panda"
        if "tailwind" in text:
            return "tailwind"
    raise UserError(
        f"{shown(module)} could be for Panda or for Tailwind. "
        'Set styling = "panda" or "tailwind" under [design_system].'
    )


def _finish(scales: Scales, options: SystemOptions, sheet: Sheet) -> DesignSystem:
    resolver = Resolver(sheet.variables)
    tokens = [_resolve(draft, resolver) for draft in scales.drafts]
    if options.palette is None:
        palette = find_palette(scales.drafts, tokens) | {d.name for d in scales.drafts if d.palette}
        palette -= {d.name for d in scales.drafts if d.palette is False and d.category == "colors"}
    else:
        patterns = [pattern.removeprefix("--") for pattern in options.palette]
        palette = {t.name for t in tokens if any(fnmatchcase(t.name, p) for p in patterns)}
    tokens = [replace(t, palette=t.category == "colors" and t.name in palette) for t in tokens]
    others = {*sheet.variables, *sheet.local, *scales.system.variables}
    others -= {token.variable for token in tokens}
    return replace(
        scales.system, tokens=with_roles(tokens, options.roles), variables=tuple(sorted(others))
    )


def _resolve(draft: Draft, resolver: Resolver) -> Token:
    # A Tailwind token names the variable that it reads; any other is that variable.
    own = None if draft.variable in draft.references else draft.variable
    wrapped = re.fullmatch(r"(\w+)\(var\((--[\w-]+)\)\)", draft.values.get(LIGHT, ""))
    return Token(
        draft.category,
        draft.name,
        resolver.resolve(draft.values, own),
        draft.variable,
        roles=draft.roles,
        description=draft.description,
        stock=draft.stock,
        deprecated=draft.deprecated,
        sass=draft.sass,
        function=wrapped[1] if wrapped and wrapped[2] == draft.variable else None,
        path=draft.path,
        unit=draft.unit,
    )
