"""`[design_system]`: where a team's system is, and what cannot be read from its sources."""

from typing import Annotated, Literal

from pydantic import Field

from vektos_pipeline.config.file import ConfigFile
from vektos_pipeline.config.validation import Section, section
from vektos_pipeline.config.values import AnyCase, OneOrMore, Text, Texts

Role = Annotated[Literal["background", "text", "icon", "border", "focus"], AnyCase]
Element = Literal[
    "a",
    "button",
    "dialog",
    "input:checkbox",
    "input:radio",
    "input:text",
    "select",
    "table",
    "textarea",
]
Category = Literal[
    "blurs",
    "borderWidths",
    "colors",
    "durations",
    "easings",
    "fontSizes",
    "fontWeights",
    "fonts",
    "letterSpacings",
    "lineHeights",
    "opacity",
    "radii",
    "shadows",
    "sizes",
    "spacing",
    "zIndex",
]
Aspect = Annotated[
    Literal[
        "layout",
        "margin",
        "size",
        "position",
        "arrangement",
        "padding",
        "typography",
        "color",
        "background",
        "border",
        "radius",
        "shadow",
    ],
    AnyCase,
]
LAYOUT = ("margin", "size", "position", "arrangement")
"""What `layout` stands for."""


class SystemOptions(Section):
    """Paths are relative to the file and may be globs. Patterns are of names, with `*`."""

    tokens: Texts
    themes: dict[Text, Texts] = Field(default_factory=dict)
    """Token files whose values all belong to one theme."""
    styling: Annotated[Literal["panda", "tailwind", "css"], AnyCase] | None = None
    variable_prefix: str = ""
    """What the build puts before the names of token JSON's custom properties."""
    categories: dict[Text, Category] = Field(default_factory=dict)
    roles: dict[Text, Annotated[tuple[Role, ...], OneOrMore]] = Field(default_factory=dict)
    palette: Texts | None = None

    components: Texts = ()
    imports: Texts = ()
    """Specifiers that are the system's, besides its package name."""
    restylable: Texts = ()
    may_set: dict[Text, Annotated[tuple[Aspect, ...], OneOrMore]] = Field(default_factory=dict)
    """All that pages may set on the components that match a pattern."""
    layout_props: tuple[Text, ...] | Text | None = None
    """Their names, or the path of a module that lists them."""
    native_elements: dict[Element, str] = Field(default_factory=dict)
    kinds: dict[Text, str] = Field(default_factory=dict)

    framework: Literal["next-app", "next-pages", "react-router", "vite", "react"] | None = None
    """What runs the pages, where no entry file tells."""
    stories: Texts = ()
    rules: Texts = ()
    protected_paths: Texts = ()


def read_system(config: ConfigFile) -> SystemOptions | None:
    """None where there is no `[design_system]`, and the bundled one is meant."""
    if "design_system" not in config.data:
        return None
    return section(config, "design_system", SystemOptions)
