"""Small systems in the manner of shadcn/ui and of MUI, which load without Node."""

from dataclasses import replace

from vektos_pipeline.systems.model import Component, DesignSystem, Library, Prop, Tailwind, Token


def _copied(name, module, *props, element="div", **more):
    return Component(name, props, element, module=f"@/components/ui/{module}", **more)


_COLORS = ("background", "foreground", "primary", "primary-foreground", "muted-foreground")
_COPIED = (
    _copied("Badge", "badge", Prop("variant", choices=("default", "outline"))),
    _copied(
        "Button",
        "button",
        Prop("variant", choices=("default", "destructive", "outline", "ghost")),
        Prop("size", choices=("default", "sm", "lg")),
        Prop("flat", deprecated="Use variant."),
        element="button",
    ),
    *(_copied(f"Card{part}", "card") for part in ("", "Content", "Header", "Title")),
    *(_copied(f"Dialog{part}", "dialog") for part in ("", "Content", "Title")),
    _copied("Tile", "tile", deprecated="Use Card."),
)
COPIED = DesignSystem(
    "@/components/ui",
    "tailwind",
    tokens=(
        *(Token("colors", name, {"light": "#123456"}, f"--{name}") for name in _COLORS),
        Token("colors", "old-ink", {"light": "#111111"}, "--old-ink", deprecated="Use foreground."),
        Token("colors", "red-500", {"light": "#ef4444"}, palette=True, stock=True),
    ),
    components=_COPIED,
    exports=(*(each.name for each in _COPIED), "buttonVariants"),
    kinds={"badge": "Badge", "button": "Button", "card": "Card", "dialog": "Dialog"},
    native_elements={"button": "Button"},
    tailwind=Tailwind(4, spacing_unit="0.25rem"),
    own_paths=("/components/ui/",),
    protected_paths=("/components/ui/",),
    framework="vite",
)
THEMED = replace(
    COPIED,
    name="@acme/material",
    styling="css",
    tailwind=None,
    own_paths=(),
    tokens=tuple(
        Token("colors", name, {"light": "#123456"}, path=f"theme.palette.{name}")
        for name in ("primary.main", "error.main", "text.primary", "text.secondary")
    ),
    components=tuple(replace(each, module=None) for each in _COPIED),
    library=Library(
        "Acme", advice="Use `sx`.", themed_props=("sx",), token_objects=("theme.palette.",)
    ),
)
