"""Themes in scripts, by the general path, and what happens when one cannot be evaluated."""

import pytest

from tests.libraries.installed import installed_app
from tests.support.marked import assert_marked
from vektos_pipeline.config.file import ConfigFile
from vektos_pipeline.errors import UserError
from vektos_pipeline.systems.loading import load_system

THEMES = """
export const lightTheme = {
  colors: { text: "#1f2937", surface: "#ffffff", danger: "#b91c1c" },
  space: [0, 4, 8, 16],
  radii: { card: "8px" },
};
export const darkTheme = { ...lightTheme, colors: { ...lightTheme.colors, text: "#f9fafb" } };
"""


def load(folder, files, **table):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)
    table = {"tokens": next(iter(files)), **table}
    return load_system(ConfigFile(folder / "vektos.toml", {"design_system": table}))


def values(system):
    return {token.path: (token.category, *token.values.values()) for token in system.tokens}


def test_a_theme_that_a_module_exports(tmp_path):
    system = load(tmp_path, {"theme.ts": THEMES})

    assert values(system)["theme.colors.text"] == ("colors", "#1f2937", "#f9fafb")
    assert values(system)["theme.space.2"] == ("spacing", "8px")
    found = assert_marked(
        """import styled from "styled-components";
        styled.p`
          color: ${«unknown-token»(props) => props.theme.colors.muted};
          background: ${«wrong-role»({ theme }) => theme.colors.text};
          border-radius: ${({ theme }) => theme.radii.card};
          padding: «raw-length»16px;
        `;""",
        system,
    )
    assert found[-1].suggestion == "${({ theme }) => theme.space[3]}px"


def test_a_module_of_scales(tmp_path):
    scales = 'export const colors = { ink: "#111827" }; export const spacing = { small: 8 };'
    system = load(tmp_path, {"tokens.ts": scales})

    assert values(system) == {
        "colors.ink": ("colors", "#111827"),
        "spacing.small": ("spacing", "8px"),
    }


def test_a_theme_that_the_entry_gives_to_a_provider(tmp_path):
    entry = """
    import { ThemeProvider } from "@emotion/react";
    import { createRoot } from "react-dom/client";
    import App from "./App";
    import { lightTheme } from "./theme";
    createRoot(document.getElementById("root")).render(
      <ThemeProvider theme={lightTheme}><App /></ThemeProvider>);
    """
    files = {"src/main.tsx": entry, "src/theme.ts": THEMES}
    system = load(installed_app("mui", tmp_path), files)

    assert values(system)["theme.radii.card"] == ("radii", "8px")
    assert "/src/theme.ts" in system.protected_paths
    assert_marked('import { css } from "@emotion/react"; css({ color: «raw-color»"red" });', system)


def test_a_teams_package_that_wraps_a_library_has_its_adapter(tmp_path):
    files = {
        "ui/theme.ts": 'import { createTheme } from "@mui/material/styles";\n'
        'export default createTheme({ spacing: 4, palette: { primary: { main: "#0f766e" } } });',
        "ui/index.tsx": "export const Panel = (props: { sx?: object }) => <div />;",
        "ui/package.json": '{"name": "@acme/ui", "peerDependencies": {"@mui/material": "*"}}',
    }
    system = load(installed_app("mui", tmp_path), files, components="ui", restylable="Panel")

    assert values(system)["theme.palette.primary.main"] == ("colors", "#0f766e")
    code = 'import { Panel } from "@acme/ui"; <Panel sx={{ p: «raw-length»"12px", m: 1 }} />;'
    assert [v.suggestion for v in assert_marked(code, system)] == ["3"]


@pytest.mark.parametrize(
    ("brand", "problem"),
    [
        ('throw new Error("no brand");', r"brand\.ts throws Error: no brand"),
        ("while (true) {}", r"never ends: there may be an endless loop in .*brand\.ts"),
        ('import "./gone";', r'brand\.ts:1: Could not resolve "\./gone"'),
    ],
)
def test_a_broken_theme_names_its_file_and_the_remedy(tmp_path, brand, problem):
    files = {"theme.ts": f'import "./brand";{THEMES}', "brand.ts": brand}

    with pytest.raises(UserError, match=rf"theme\.ts cannot be loaded: .*{problem}.*Correct it"):
        load(tmp_path, files)
