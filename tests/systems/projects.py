"""Small projects, written to a folder and loaded."""

from tests.support.files import write
from vektos_pipeline.config.file import read_toml
from vektos_pipeline.systems.loading import load_system, load_system_at

SHADCN_CSS = """\
@import "tailwindcss";
@import "tw-animate-css";
@custom-variant dark (&:is(.dark *));
@theme inline {
  --color-background: var(--background);
  --color-primary: var(--primary);
  --color-primary-foreground: var(--primary-foreground);
  --color-muted: var(--muted);
  --color-muted-foreground: var(--muted-foreground);
  --radius-sm: calc(var(--radius) - 4px);
  --font-sans: var(--font-sans);
}
:root {
  --radius: 0.625rem;
  --background: #fff;
  --primary: #111;
  --primary-foreground: #fafafa;
  --muted: #f5f5f5;
  --muted-foreground: #737373;
}
.dark { --background: #0a0a0a; --primary: #eee; }
"""
BUTTON = "export function Button(props: { tone?: 'calm' | 'loud' }) { return <button />; }\n"


def load(root, files):
    """The system of the project's vektos.toml, or else of its first file."""
    write(root, files)
    if "vektos.toml" in files:
        return load_system(read_toml(root / "vektos.toml"))
    return load_system_at(root / next(iter(files)))


def tokens(system, category="colors"):
    return {token.name: token for token in system.tokens if token.category == category}


def values(system):
    return {token.name: dict(token.values) for token in system.tokens}
