"""A design system in one line, so that a person can tell whether it was read rightly."""

from vektos_pipeline.systems.model import DesignSystem
from vektos_pipeline.text import counted


def summarize(system: DesignSystem) -> str:
    """`@acme/ui (Tailwind 4): 31 tokens (and 402 stock), 12 components, 9 examples, 2 rules`."""
    styling = {"panda": "Panda", "css": "custom properties"}.get(system.styling)
    styling = f"Tailwind {system.tailwind.version}" if system.tailwind else styling
    styling = system.library.name if system.library else styling
    stock = sum(token.stock for token in system.tokens)
    tokens = counted(len(system.tokens) - stock, "token")
    parts = (
        f"{tokens} (and {stock:,} stock)" if stock else tokens,
        counted(len(system.components), "component"),
        counted(sum(len(component.examples) for component in system.components), "example"),
        counted(len(system.rules), "rule"),
    )
    return f"{system.name} ({styling}): {', '.join(parts)}"
