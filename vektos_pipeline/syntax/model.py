"""What a file is read into. These are named tuples because a regrade makes millions of them."""

from collections.abc import Container, Iterator
from typing import Literal, NamedTuple, Protocol

from vektos_pipeline.syntax.source import Place

HOLE = "000"
"""How `${…}` is shown in a value."""

Notation = Literal["panda", "inline", "css", "attribute", "member"]
"""How a value is read: by Panda or a library that takes tokens' names as it does, by React's
`style`, as CSS, as a prop that may be no style, or as a path such as `theme.palette.divider`."""


class Style(NamedTuple):
    """One literal that ends up as the value of a style property."""

    property: str
    """In camel case, or a custom property: `backgroundColor`, `bg`, `--gap`."""
    value: str
    place: Place
    """Of the literal, which may be in another file than the style."""
    notation: Notation
    around: Place
    """The style call, tag or declaration that uses it."""
    written: str
    """The property as it was spelt."""
    is_number: bool = False
    is_dynamic: bool = False
    """Whether the value has a `${…}`."""
    holes: tuple[tuple["Style", ...], ...] = ()
    """For each `${…}` that is a whole word of the value, the literals that can fill it."""
    on_icon: bool = False
    uses: int = 1
    """0 for the declaration of a custom property, which counts where it is read."""
    selectors: tuple[str, ...] = ()
    """The selectors and conditions that it is nested in, the outermost first."""

    def with_fills(self) -> Iterator["Style"]:
        """Itself, and whatever fills its holes."""
        yield self
        for hole in self.holes:
            for fill in hole:
                yield from fill.with_fills()


class ClassName(NamedTuple):
    value: str
    place: Place
    around: Place
    is_dynamic: bool = False
    on_icon: bool = False
    selectors: tuple[str, ...] = ()
    """Those of the rule in which it is given to `@apply`."""


class Condition(NamedTuple):
    """A key of a Panda style, where only a breakpoint or a condition can be, that is neither."""

    name: str
    place: Place
    around: Place
    property: str | None


class WrittenTag(NamedTuple):
    """An HTML tag in a string that is given to the browser."""

    name: str
    type: str | None
    place: Place


class Comment(NamedTuple):
    text: str
    """Without its delimiters."""
    place: Place


class ImportedName(NamedTuple):
    name: str
    place: Place


class Import(NamedTuple):
    """An `import`, `export … from`, `require()`, `import()` or `@import`."""

    module: str
    names: tuple[ImportedName, ...]
    place: Place


class Origin(NamedTuple):
    """Where a name comes from, past aliases, namespaces and re-exports."""

    module: str
    """The import specifier. Empty for a name that is declared nowhere."""
    name: str
    """As it is exported: `Dialog.Root`."""


class Call(NamedTuple):
    origin: Origin | None
    """None for a function in the graded files."""
    definition: Place | None
    """The function, if it is in the graded files."""
    place: Place


class Dialect(Protocol):
    """The little that reading styles has to know about the design system."""

    @property
    def style_props(self) -> Container[str]: ...

    def __hash__(self) -> int: ...

    def owns(self, module: str) -> bool:
        """Whether an import specifier is the system's."""

    def specifier_of(self, folder: str, specifier: str) -> str | None:
        """The system's specifier for a path that leads into its folder of components."""

    def is_condition(self, key: str) -> bool: ...

    def lacks_condition(self, key: str) -> bool:
        """Whether a key is written like one of Panda's conditions, and is surely none."""

    def is_system_variable(self, name: str) -> bool: ...

    def is_themed_prop(self, name: str) -> bool:
        """Whether a prop takes a style object with tokens' names in it, as `sx` does."""

    def is_slot_prop(self, name: str) -> bool:
        """Whether a prop of the system's takes a style object for each part, as `styles` does."""

    def job_in_library(self, function: Origin) -> str | None:
        """What the system's adapter says that a function does."""

    def token_path(self, module: str, expression: str) -> str | None:
        """The path of the token that an expression reads, or tries to."""

    def notation_of(self, component: Origin, prop: str) -> Notation | None:
        """How a style prop is read on one of the system's components. None if it is its own."""
