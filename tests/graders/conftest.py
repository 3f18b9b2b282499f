import pytest

from vektos_pipeline.systems.loading import load_system_at

THEME = """
@import "tailwindcss";
@theme {
  --color-background: oklch(1 0 0);
  --color-foreground: oklch(0.15 0 0);
  --color-primary: oklch(0.55 0.12 165);
  --color-primary-foreground: oklch(0.99 0 0);
  --color-muted: oklch(0.97 0 0);
  --color-muted-foreground: oklch(0.5 0 0);
  --color-border: oklch(0.92 0 0);
}
@utility text-display { font-size: 4rem; }
"""

CONFIG = """
module.exports = {
  prefix: "tw-",
  theme: { extend: { colors: { primary: "#0a7" }, screens: { tablet: "700px" } } },
};
"""


def _system(folders, name, text):
    path = folders.mktemp("tailwind") / name
    path.write_text(text)
    return load_system_at(path)


@pytest.fixture(scope="session")
def tailwind4(tmp_path_factory):
    return _system(tmp_path_factory, "theme.css", THEME)


@pytest.fixture(scope="session")
def tailwind3(tmp_path_factory):
    return _system(tmp_path_factory, "tailwind.config.js", CONFIG)
