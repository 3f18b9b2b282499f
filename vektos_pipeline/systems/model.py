"""A design system as data. Graders, contexts and the MCP server know nothing else about it.

Batches store this model as JSON, so a new field needs a default and none is ever renamed.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

Framework = Literal["next-app", "next-pages", "react-router", "vite", "react"]


@dataclass(frozen=True)
class Token:
    category: str
    """Panda's name for the scale, whatever the source: `colors`, `spacing`, `fontSizes`…"""
    name: str
    """As it is written in a style: `fg.muted`, `primary-foreground`, `4`."""
    values: Mapping[str, str]
    """The resolved CSS value in each theme. `light` is always there, and stands in for the rest."""
    variable: str | None = None
    """The CSS custom property, such as `--colors-fg-muted`."""
    palette: bool = False
    """Whether it is a shade, there only to define other tokens."""
    roles: tuple[str, ...] = ()
    """The jobs a colour may do: `background`, `text`, `icon`, `border`, `focus`. Empty: any."""
    description: str = ""
    stock: bool = False
    """Whether it came with Tailwind or Panda, and is not the team's own."""
    deprecated: str | None = None
    """None unless the system marks it so. Then its note, which may name a replacement, or `""`."""
    path: str | None = None
    """How a script reads it: `theme.palette.text.secondary`, `tokens.colorBrandBackground`."""
    unit: str = ""
    """What has to follow it in a template, where a script reads a bare number: `px`."""
    sass: str | None = None
    """How Sass reads it, with its file's default namespace: `tokens.$ink`."""
    function: str | None = None
    """Where its variable holds bare channels, what makes a colour of them: `hsl`."""


@dataclass(frozen=True)
class Prop:
    name: str
    type: str = ""
    required: bool = False
    choices: tuple[str, ...] = ()
    """Every allowed value, where the type is a closed union of strings."""
    default: str | None = None
    description: str = ""
    deprecated: str | None = None
    """None unless the system marks it so. Then its note, which may name a replacement, or `""`."""


@dataclass(frozen=True)
class Example:
    title: str
    code: str
    """A whole module, with its imports."""


@dataclass(frozen=True)
class Component:
    name: str
    """As it is rendered: `Button`, `Dialog.Root`."""
    props: tuple[Prop, ...] | None = None
    """Its own props. None where its source was not found: then nothing is guessed."""
    element: str | None = None
    """The HTML element whose attributes it accepts besides."""
    open_props: bool = False
    """Whether it inherits props that could not be listed, so that none can be called unknown."""
    is_polymorphic: bool = False
    """Whether its props are open only because it can render other elements, or a component."""
    takes_style_props: bool = False
    """Whether it takes all of its library's style props, which are then not among `props`."""
    governed: bool = True
    """Whether pages may only place it, never restyle it."""
    description: str = ""
    examples: tuple[Example, ...] = ()
    module: str | None = None
    """The specifier to import it from, where that is not the system's name."""
    deprecated: str | None = None
    """None unless the system marks it so. Then its note, which may name a replacement, or `""`."""
    role: str | None = None
    """The ARIA role, or `label`, of what it renders, if its source leaves naming it to pages."""
    styled_by: tuple[str, ...] | None = None
    """Whether it accepts `classes`, and all style `props`. None where that is not known."""
    classes: tuple[str, ...] = ()
    """Those that it gives its element itself. One of a variant is written `size=sm px-3`."""
    may_set: tuple[str, ...] | None = None
    """The aspects that its team lets pages set, such as `margin`. None: the usual ones."""


@dataclass(frozen=True)
class UsageRule:
    title: str
    markdown: str


@dataclass(frozen=True)
class Tailwind:
    """What decides whether a class is a utility, besides the tokens."""

    version: int
    prefix: str = ""
    """As it is written: `tw-` before the utility in version 3, `tw:` before the class in 4."""
    spacing_unit: str | None = None
    """Version 4's `--spacing`. With it, every multiple of 0.25 is a step, as in `p-13`."""
    classes: tuple[str, ...] = ()
    """Classes that the system's stylesheets and plugins define. `tab-*` takes any ending."""
    unread_plugins: tuple[str, ...] = ()
    """Plugins that could not be run. They may define any name, so that none is unknown."""


@dataclass(frozen=True)
class Library:
    """What a component library's own ways of styling mean, as its adapter tells it."""

    name: str
    packages: tuple[str, ...] = ()
    """The styling engines and helpers that pages are meant to import beside the components."""
    advice: str = ""
    """How to write a token, as a sentence for an agent."""
    style_props: tuple[str, ...] = ()
    """The props that its components offer for styling, and that take a token's name: `c`, `py`."""
    spaces_in_pixels: bool = False
    """Whether its manual writes spacing as pixels, so that any step of the scale may be."""
    titles_name_children: bool = False
    """Whether a tooltip's `title` becomes the accessible name of what is inside it."""
    renamed_props: Mapping[str, str] = field(default_factory=dict)
    """Props of an earlier version that still pass the type check, each with today's name."""
    themed_props: tuple[str, ...] = ()
    """The props that take a style object with tokens' names in it: `sx`."""
    slot_props: tuple[str, ...] = ()
    """The props that take a style object for each part of a component: `styles`."""
    functions: Mapping[str, str] = field(default_factory=dict)
    """What each of its styling functions does. `kit/libraries/adapter.ts` lists the jobs."""
    members: Mapping[str, str] = field(default_factory=dict)
    """Patterns for the start of `module#expression`, each with the start of a token's `path`."""
    token_objects: tuple[str, ...] = ()
    """The starts of paths under which every real name is a token's, so that others are unknown."""
    multiples: tuple[str, ...] = ()
    """The categories and properties in which any number is a step of the theme's."""
    internal_classes: tuple[str, ...] = ()
    """Patterns of the class names inside its components: `Mui*-*`, `cds--*`."""
    primitives: tuple[str, ...] = ()
    """Patterns of the components that exist to be styled, such as `Box` and `Typography`."""
    closed_props: tuple[str, ...] = ()
    """Props whose type allows any string, but where only the names it lists mean anything."""


@dataclass(frozen=True)
class DesignSystem:
    name: str
    """The package that pages import components from."""
    styling: Literal["panda", "tailwind", "css"]
    packages: tuple[str, ...] = ()
    """Every import specifier that is the system's. Their subpaths count too."""
    tokens: tuple[Token, ...] = ()
    breakpoints: tuple[str, ...] = ()
    conditions: tuple[str, ...] = ()
    """Panda's conditions, such as `_hover`."""
    properties: Mapping[str, str] = field(default_factory=dict)
    """Every style prop and shorthand that Panda knows, with its token category, or `""`."""
    shorthands: Mapping[str, str] = field(default_factory=dict)
    """The property that each shorthand stands for: `bg` is `background`."""
    components: tuple[Component, ...] = ()
    exports: tuple[str, ...] | None = None
    """Every name that the package exports, types included. None where that is not known."""
    native_elements: Mapping[str, str] = field(default_factory=dict)
    """The component to use for `button`, `input:checkbox` and so on."""
    kinds: Mapping[str, str] = field(default_factory=dict)
    """The component for each kind that tasks expect, such as `dialog`."""
    layout_props: tuple[str, ...] = ()
    protected_paths: tuple[str, ...] = ()
    """Patterns in the manner of .gitignore, relative to the workspace."""
    rules: tuple[UsageRule, ...] = ()
    keywords: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    """What Panda takes besides tokens, by property (`1/2`) or by category (`colorPalette.500`)."""
    tailwind: Tailwind | None = None
    variables: tuple[str, ...] = ()
    """Custom properties that the system declares, besides those of its tokens."""
    aliases: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    """The app's import aliases for a run's own files: `@app/task/*` may be `*`."""
    library: Library | None = None
    """Set where the theme lives in scripts: an adapter's library, or a theme object."""

    def written_name(self, token: Token) -> str:
        """How a page usually names a token."""
        if self.styling != "css" or (self.library and self.library.style_props):
            return token.name
        return token.path or token.variable or token.name

    framework: Framework = "next-app"
    """What runs the team's pages. Only under `next-app` are they React Server Components."""
    dependencies: tuple[str, ...] = ()
    """The packages that its components' sources import."""
    own_paths: tuple[str, ...] = ()
    """Those of `protected_paths` that hold its components and stylesheets."""


@dataclass(frozen=True)
class Snapshot:
    """A design system as it was when a batch was planned: enough to build a page years later."""

    system: DesignSystem
    files: Mapping[str, bytes] = field(default_factory=dict)
    """Its sources under `system/`, and how a page is built under `fixture/`."""
    bundled: bool = False
    """Whether this is `@vektos/ds`, whose dependencies are in Vektos's own toolchain."""
