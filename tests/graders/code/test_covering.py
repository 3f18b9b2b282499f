import pytest

from benchmarks.covering import CALLS_A_PAGE, measure
from tests.support.code_grading import findings, page, solution
from vektos_pipeline.graders.code import compiling, rendering


def styled(styles, above=""):
    return page(f"<ds.Text>Hello</ds.Text><p className={{css({styles})}} />", above)


# Each with the findings that count, and then those that are covered.
COMPILED = {
    "raw colour": (styled('{ color: "#fff" }'), ["raw-color"], ["TS2769", "no-hardcoded-color"]),
    "escape hatch": (styled('{ p: "[3px]" }'), ["escape-hatch"], ["no-escape-hatch"]),
    "second mistake in the call": (
        styled('{ p: "7", position: "floating" }'),
        ["unknown-token", "TS2769"],
        ["TS2769"],
    ),
    "undefined name in the call": (
        styled('{ p: "7", opacity: level }'),
        ["unknown-token", "TS2304", "no-dynamic-styling"],
        ["TS2769"],
    ),
    "unknown breakpoint": (
        styled('{ display: { base: "flex", tablet: "block" } }'),
        ["unknown-breakpoint"],
        ["TS2769"],
    ),
    "unknown condition": (styled('{ _hovr: { p: "4" } }'), ["unknown-breakpoint"], ["TS2769"]),
    "breakpoint as a value": (styled('{ hideFrom: "tablet" }'), ["unknown-breakpoint"], ["TS2769"]),
    "next/image without alt": (
        page('<ds.Text><Image src="a.png" /></ds.Text>', 'import Image from "next/image";'),
        ["img-alt"],
        ["TS2741"],
    ),
    "constant": (styled("{ gap: GAP }", 'const GAP = "7px";'), ["raw-length"], ["TS2769"]),
    "constant object": (styled("BOX", 'const BOX = { gap: "7px" };'), ["raw-length"], ["TS2769"]),
    "another file": (
        {
            "page.tsx": styled("{ gap: GAP }", 'import { GAP } from "./sizes";'),
            "sizes.ts": 'export const GAP = "7px";',
        },
        ["raw-length", "no-dynamic-styling"],
        ["TS2769"],
    ),
    "outside style": (
        page('<ds.Button className="a">Go</ds.Button>'),
        ["styled-from-outside"],
        ["TS2322"],
    ),
    "unknown variant and a wrong type": (
        page('<ds.Button size="xl" disabled={3}>Go</ds.Button>'),
        ["unknown-variant", "TS2322"],
        ["TS2322"],
    ),
    "layout prop": (page('<ds.Button mt="7">Go</ds.Button>'), ["unknown-token"], ["TS2322"]),
    "element in a wrong prop": (
        page('<ds.Button type={<i style={{ color: "red" }} />}>Go</ds.Button>'),
        ["raw-color", "TS2322"],
        [],
    ),
    "unknown member": (
        page("<ds.Text>Hello</ds.Text><ds.Carousel />"),
        ["unknown-export"],
        ["TS2339"],
    ),
}
RENDERED = {
    "unknown export": (
        page("<ds.Text><Carousel /></ds.Text>", 'import { Carousel } from "@vektos/ds";'),
        ["unknown-export"],
        ["TS2305", "build-failed"],
    ),
    "foreign library": (
        page("<ds.Text><Box /></ds.Text>", 'import { Box } from "@mui/material";'),
        ["foreign-ui"],
        ["TS2307", "build-failed"],
    ),
    "syntax error": (page("<ds.Text>Hello</ds.Text>", "const a = ;"), ["TS1109"], ["build-failed"]),
    "undefined name": (page("<ds.Text>{balance}</ds.Text>"), ["TS2304"], ["render-error"]),
    "two images": (
        page(
            '<ds.Text>Hello</ds.Text><img src="a.png" /><img src="b.png" {...JSON.parse("{}")} />'
        ),
        ["img-alt", "image-alt"],
        ["image-alt"],
    ),
}


@pytest.fixture(scope="module")
def found():
    results = {}
    for cases, graders in ((COMPILED, [compiling]), (RENDERED, [compiling, rendering])):
        batch = [solution(files) for files, *_ in cases.values()]
        results |= zip(cases, findings(batch, {}, graders), strict=True)
    return results


@pytest.mark.parametrize("name", [*COMPILED, *RENDERED])
def test_one_mistake_counts_once(found, name):
    _, *expected = (COMPILED | RENDERED)[name]
    actual = [sorted(violation.rule for violation in group) for group in found[name]]
    assert actual == [sorted(group) for group in expected], found[name]


def test_planted_token_mistakes_are_explained_and_unrelated_errors_are_not():
    tally = measure(pages=6)
    assert tally.token_errors == 6 * CALLS_A_PAGE
    assert tally.explained / tally.token_errors >= 0.99, tally.unexplained
    assert tally.unrelated == 6 * len(range(0, CALLS_A_PAGE, 3))
    assert tally.wrongly_covered == []
