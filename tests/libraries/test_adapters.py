"""Each adapter against its library's real package, in the app that the library's guide sets up."""

# ruff: noqa: E501
from functools import cache

import pytest

from tests.libraries.installed import installed_app, pages_of, planted_lines
from tests.support.marked import assert_marked, examples, grade_files
from vektos_pipeline.audit.truth import find_untrue
from vektos_pipeline.contexts.guidance import draft_guidance
from vektos_pipeline.mcp_servers.design_system import Catalogue
from vektos_pipeline.systems.libraries import library_of
from vektos_pipeline.systems.loading import load_system_at
from vektos_pipeline.systems.serial import from_json, to_json

IMPORTS = {
    "mui": 'import { Box, Button, Dialog, Grid, Select, Stack, Typography, styled, useTheme } from "@mui/material";'
    'import { red } from "@mui/material/colors"; import { css } from "@emotion/react";',
    "chakra": 'import { Box, Button, Stack, Text, chakra } from "@chakra-ui/react";',
    "mantine": 'import { Box, Button, Card, Group, Text, useMantineTheme } from "@mantine/core";',
    "antd": 'import { Button, Flex, Space, Tooltip, theme } from "antd"; import { createStyles } from "antd-style";'
    "const { token } = theme.useToken();",
    "fluent": 'import { makeStyles, shorthands, tokens } from "@fluentui/react-components";',
    "carbon": 'import { Button } from "@carbon/react";',
    "primer": 'import { Text } from "@primer/react";',
}

STYLING = {
    "mui": """
<Select label="Kind" value="Bug" />; <Box sx={{ outlineOffset: "2px", bgcolor: "rgba(0, 0, 0, 0.5)" }} />;
<Box sx={{ background: «raw-color»"linear-gradient(rgba(0,0,0,0.5), #c00)" }} />;
<Box sx={{ p: 7.5, mx: -1, borderRadius: 2, border: 1, boxShadow: 3, zIndex: 10, width: 320, fontWeight: "bold" }} />;
<Box sx={{ color: { xs: "text.secondary", md: «unknown-token»"text.muted" }, "&:hover": { bgcolor: «palette»"grey.100" } }} />;
<Box sx={{ p: { «unknown-breakpoint»tablet: 2 }, color: «wrong-role»"divider" }} />;
<Box sx={{ bgcolor: "text.primary", color: "background.paper", "&:focus-visible": { outlineColor: "text.primary" } }} />;
<Box sx={[{ p: «raw-length»"13px" }, (t) => ({ color: «unknown-token»t.palette.text.muted, bgcolor: t.palette.primary.main })]} />;
<Box sx={{ color: ({ palette }) => palette.getContrastText(palette.mode), bgcolor: «palette»red[700] }} />;
const theme = useTheme(); <div style={{ color: «palette»theme.vars.palette.grey[700], padding: theme.spacing(2) }} />;
styled("div")(({ theme }) => ({ color: «unknown-token»theme.palette.brand.main, padding: «raw-number»13 }));
styled("div")`color: ${«palette»({ theme }) => theme.palette.grey[500]}; margin: «raw-length»13px;`;
<Stack spacing={2}><Typography color="textSecondary">a</Typography><Typography color=«raw-color»"#333">b</Typography></Stack>;
<Grid «unknown-prop»item size={6} component="section" />;
<Grid component={Router} to="/" />;
""",
    "chakra": """
<Box p={4} bg="bg.subtle" color="red.fg" w="full" pointerEvents="none" _hover={{ bg: "colorPalette.muted" }} zIndex={10} />;
<Box p={«raw-number»13} bg=«palette»"gray.100" color={{ base: "fg", _dark: «unknown-token»"text.muted" }} />;
<Box css={{ color: «wrong-role»"bg.muted", mt: "-2" }} bg="brand.solid" borderColor=«palette»"brand.700" />;
<chakra.div color=«raw-color»"#333" px="4" />;
<Button «styled-from-outside»bg="red.solid" mt="4" w="full">a</Button>;
<Stack as="main" «unknown-prop»spacing={4}><Button «unknown-prop»colorScheme="red">a</Button><Button colorPalette="red">b</Button></Stack>;
""",
    "mantine": """
«click-without-key»<Card onClick={go}>a</Card>; <Card component="button" onClick={go}>a</Card>; <Text fz={48}>a</Text>;
<Text c="dimmed" fw={500} fz="sm" py="xl" w={320} bg="var(--mantine-color-default-hover)">a</Text>;
<Box p={«raw-number»13} m={{ base: "xs", sm: «unknown-token»"huge" }} bg=«palette»"gray.1" c=«unknown-token»"muted" />;
<Group gap="md" mb={4}><Button color="red" radius="md">a</Button><Button variant=«unknown-variant»"danger">b</Button></Group>;
<Text styles={(theme) => ({ root: { color: «palette»theme.colors.red[6], padding: «raw-number»13 } })}>a</Text>;
const theme = useMantineTheme(); <div style={{ margin: «unknown-token»theme.spacing.xxl, padding: theme.spacing.md }} />;
""",
    "antd": """
<Flex gap={16} style={{ marginTop: 8, margin: "2px 16px", color: token.colorTextSecondary, padding: token.paddingLG, height: token.controlHeight }} />;
<Flex gap={«raw-number»13} style={{ color: «unknown-token»token.colorTextMuted, background: «palette»token.blue1 }} />;
<Tooltip title="Edit">«control-name»<Button icon={<svg />} /></Tooltip>;
<Space styles={{ root: { color: «wrong-role»token.colorBgLayout } }} />;
createStyles(({ token, css }) => ({ a: { color: «unknown-token»token.colorMuted }, b: css`color: «raw-color»#333; padding: ${token.padding}px;` }));
""",
    "fluent": """
makeStyles({ a: { color: tokens.colorNeutralForeground2, zIndex: tokens.zIndexOverlay, ":hover": { color: «raw-color»"#d13438" } } });
makeStyles({ a: { ...shorthands.padding(tokens.spacingVerticalM, «raw-length»"13px"), color: «unknown-token»tokens.colorTextMuted } });
makeStyles({ a: { color: «wrong-role»tokens.colorBrandBackground, border: `1px solid ${tokens.colorNeutralStroke1}` } });
""",
    "carbon": """
<p style={{ color: "var(--cds-text-secondary)", background: "var(--cds-layer)", padding: "var(--cds-spacing-05)" }} />;
<p style={{ color: «unknown-token»"var(--cds-text-muted)", background: «wrong-role»"var(--cds-text-primary)" }} />;
""",
    "primer": """
<p style={{ color: "var(--fgColor-muted)", padding: "var(--base-size-8)", height: "var(--control-medium-size)" }} />;
<Text «unknown-prop»sx={{ mt: 2 }} as="p" style={{ color: «unknown-token»"var(--fgColor-secondary)" }}>a</Text>;
""",
}  # fmt: skip


@pytest.fixture(scope="module")
def system_of(tmp_path_factory):
    """As `vektos init` finds it, and as a batch stores it."""

    @cache
    def load(library):
        app = installed_app(library, tmp_path_factory.mktemp(library))
        return from_json(to_json(load_system_at(app)))

    return load


@pytest.mark.parametrize(
    ("library", "code"), [(name, code) for name in STYLING for code in examples(STYLING[name])]
)
def test_the_librarys_styling_is_understood(system_of, library, code):
    assert_marked(f"{IMPORTS[library]}\n{code}", system_of(library))


@pytest.mark.parametrize(
    ("library", "name", "light", "dark"),
    [
        ("mui", "primary.main", "#5b21b6", "#c4b5fd"),
        ("chakra", "brand.solid", "#5b21b6", "#c4b5fd"),
        ("mantine", "var(--mantine-primary-color-filled)", "#6741d9", "#6741d9"),
        ("antd", "colorPrimary", "#5b21b6", "#501f9e"),
        ("fluent", "colorNeutralBackground1", "#ffffff", "#292929"),
        ("carbon", "text-primary", "#161616", "#f4f4f4"),
        ("primer", "bgColor-default", "#ffffff", "#0d1117"),
    ],
)
def test_the_teams_theme_is_evaluated_in_both_modes(system_of, library, name, light, dark):
    token = next(token for token in system_of(library).tokens if token.name == name)
    assert (token.values["light"], token.values.get("dark", light)) == (light, dark)


@pytest.mark.parametrize(
    ("library", "code", "suggestion"),
    [
        ("mui", '<Box sx={{ mt: "-16px" }} />', "-2"),
        ("mui", '<Box sx={{ color: "#d32f2f" }} />', "error.main"),
        ("mui", '<Box sx={{ color: "#666" }} />', "text.secondary"),
        ("mui", "<Box sx={{ color: red[700] }} />", "theme.palette.error.main"),
        ("mui", "<div style={{ color: '#d32f2f' }} />", "var(--mui-palette-error-main)"),
        ("mui", "<Grid item />", None),
        ("mui", "<Grid isContainer />", "container"),
        ("mui", "<Grid sise={6} />", "size"),
        ("chakra", '<Box color="gray.600" />', "fg.muted"),
        ("chakra", '<Button colorScheme="red">a</Button>', "colorPalette"),
        ("mantine", '<Text c="#868e96">a</Text>', "dimmed"),
        ("mantine", "<Box p={16} />", "md"),
        ("antd", "<div style={{ padding: 25 }} />", "token.paddingLG"),
        ("antd", '<p style={{ margin: "9px auto" }} />', "`${token.marginXS}px auto`"),
        ("antd", "<div style={{ color: '#666' }} />", "token.colorTextSecondary"),
        ("fluent", 'makeStyles({ a: { color: "#424242" } })', "tokens.colorNeutralForeground2"),
        ("fluent", 'makeStyles({ a: { paddingTop: "8px" } })', "tokens.spacingVerticalS"),
        ("carbon", "<p style={{ color: '#525252' }} />", "var(--cds-text-secondary)"),
        ("primer", "<p style={{ color: '#59636e' }} />", "var(--fgColor-muted)"),
    ],
)
def test_a_suggestion_is_in_the_librarys_own_syntax(system_of, library, code, suggestion):
    in_scope = "const { token } = useToken();" if library == "antd" else ""
    page = f"{IMPORTS[library]}\n{in_scope}\n{code};"
    grade = grade_files({"view.tsx": page}, system_of(library))
    assert [v.suggestion for v in grade.violations if v.rule != "system-unused"] == [suggestion]


def findings_on(page, system):
    return grade_files({"page.tsx": page.read_text()}, system).violations


@pytest.mark.parametrize("library", IMPORTS)
def test_sound_pages_have_no_finding(system_of, library):
    pages = sorted(pages_of(library, "good").glob("*/1/page.tsx"))
    found = [(page.parts[-3], v) for page in pages for v in findings_on(page, system_of(library))]
    assert pages
    assert found == []


@pytest.mark.parametrize("library", IMPORTS)
def test_every_planted_mistake_is_found_in_the_source(system_of, library):
    (page,) = pages_of(library, "bad").glob("*/1/page.tsx")
    assert {v.line for v in findings_on(page, system_of(library))} == set(planted_lines(page))


@pytest.mark.parametrize("library", ["mui", "shadcn"])
def test_the_draft_passes_the_audit_and_the_server_knows_a_modal(system_of, library):
    system = system_of(library)
    draft = draft_guidance(system)
    assert [found for text in draft.values() for found in find_untrue(text, system)] == []
    assert "DialogTitle" in draft["AGENTS.md"]
    assert max(map(len, draft.values())) < 50_000
    assert "DialogTitle" in Catalogue(system).get_components(["modal"])


def test_a_subpath_has_its_packages_adapter():
    assert library_of(["react", "@mui/material/styles", "antd"]).name == "mui"
    assert library_of(["antd-style", "@mui/material-nextjs"]) is None
