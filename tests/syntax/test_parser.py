import pytest

from tests.support.marked import assert_marked, examples
from vektos_pipeline.syntax.parser import first_gap, parse

REJECTED_BY_THE_GRAMMAR = r"""
<p title="Q&A">P&L, fees & taxes &amp; more && less</p>;
<a-b href="/a?b=1&c=2">R&D&nbsp;&</a-b>;
<p>&frac12; a<code>`b`</code> (c)<code>`d`</code></p>;
export type * from "./a"; export type * as B from "./b";
f<typeof import("x")>();
let a: import("x").A<import("y").B>[];
styled.div<{ on: (a: A<B>) => void }>``;
interface A<in T, out U> {}
export { a } from "./a.json" with { type: "json" };
"""


@pytest.mark.parametrize("code", examples(REJECTED_BY_THE_GRAMMAR))
def test_valid_code_is_parsed_and_loses_no_finding(code):
    assert first_gap(parse(code.encode())) is None
    style = '<b style={{ color: on && «raw-color»"#c00", "&:a": 0, top: a & 2 }} />;'
    assert_marked(f"{style} {code} {style}")


def test_a_cast_in_angle_brackets_is_read_in_a_ts_file():
    assert_marked({"a.ts": 'css({ color: <string>«raw-color»"#c00" })'})


def test_findings_survive_around_broken_code():
    code = 'css({ top: «raw-length»"1px" });\nconst = = ;\ncss({ top: «raw-length»"2px" });'
    assert_marked(code)
    assert first_gap(parse(b"a;\nconst = = ;")).start_point.row == 1
