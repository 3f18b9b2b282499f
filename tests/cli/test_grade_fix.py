import re
from pathlib import Path

import pytest

from tests.support.marked import examples

THEME = """@import "tailwindcss";
@theme {
  --color-background: var(--background); --color-foreground: #111; --color-primary: #1a56db;
  --color-primary-foreground: #fff; --radius-card: 11px;
}
:root { --background: hsl(0 0% 100%) }
.dark { --background: #000 }
"""
# `«old→new»` is to be fixed. All the rest holds findings that must stay as they are.
PANDA = """
css({ color: «"#526065"→"fg.muted"», p: «'12px'→'3'», mt: «"-8px"→"-2"», gap: "13px" });
css({ color: on ? «"#526065"→"fg.muted"» : "#526066", p: «"[12px]"→"3"», m: «"12px!"→"3!"» });
css({ p: «"8px 12px"→"{spacing.2} {spacing.3}"», m: "8px 13px", bg: "#526065" });
<p style={{ gap: «16→"var(--spacing-4)"», color: «`#526065`→`var(--colors-fg-muted)`» }} />;
const ink = "#526065"; css({ color: ink }); context.fillStyle = ink;
const same = (c) => c; css({ color: same("#526065"), p: `${n}px` });
import { Line } from "recharts"; <Line stroke="#526065" textStyle={{ color: "#526065" }} />;
import { ImageResponse } from "next/og"; <p style={{ color: "#526065" }} />;
// vektos-ignore: the logo⏎css({ color: "#526065" });
"""
STYLESHEETS = """
a { COLOR: «#526065→var(--colors-fg-muted)» !important; --own: #526065; gap: 13px }
$ink: #526065; a { color: darken(#526065, 9%); gap: 8px * 2; margin: «8px→var(--spacing-2)» 0 }
html { font-size: 62.5% } a { gap: 8px; color: «#526065→var(--colors-fg-muted)» }
"""
TAILWIND = """
<p className="«md:-mt-[8px]→md:-mt-2» «pt-[60px]→pt-15» w-[18px] text-[14px] rounded-[11px]" />;
<p className={cn("«bg-[#1a56db]/90→bg-primary/90» «text-white→text-primary-foreground»")} />;
<p className="bg-white dark:bg-[#fff] border-[#1a56dc] p-[1%]" />;
"""
FIXABLE = 'css({ content: "é", p: "12px" });\n\n\tcss({ gap: "8px" }); // é'
FIXED = FIXABLE.replace("12px", "3").replace("8px", "2")


@pytest.mark.parametrize(
    ("name", "marked", "arguments"),
    [
        *(("a.tsx", line, ()) for line in examples(PANDA)),
        *(("a.scss", line, ()) for line in examples(STYLESHEETS)),
        *(("a.tsx", line, ("--design-system=theme.css",)) for line in examples(TAILWIND)),
    ],
)
def test_it_fixes_what_is_certain_and_nothing_the_second_time(grade, name, marked, arguments):
    before, after = (re.sub("«(.*?)→(.*?)»", side, marked) for side in (r"\1", r"\2"))
    first = grade({name: before, "theme.css": THEME}, name, "--fix", *arguments)
    assert Path(name).read_text() == after
    assert f"Fixed {marked.count('«')} finding" in first[2]
    assert first[:2] == grade({}, name, *arguments)[:2]
    assert "Fixed 0 findings" in grade({}, name, "--fix", *arguments)[2]


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32", "cp1252"])
def test_it_keeps_the_encoding_and_the_line_ends(grade, encoding, line_end):
    before, after = (text.replace("\n", line_end).encode(encoding) for text in (FIXABLE, FIXED))
    assert grade({"a.ts": before}, "--fix")[0] == 0
    assert Path("a.ts").read_bytes() == after


def test_it_keeps_links_and_permissions_and_leaves_a_read_only_file(grade):
    grade({"locked.ts": FIXABLE, "real.txt": FIXABLE})
    Path("locked.ts").chmod(0o444)
    Path("real.txt").chmod(0o750)
    Path("link.ts").symlink_to("real.txt")
    code, out, err = grade({}, "--fix")
    assert (code, out.count("locked.ts:")) == (2, 2)
    assert "error: locked.ts is read-only. Make it writable" in err
    assert (Path("locked.ts").read_text(), Path("real.txt").read_text()) == (FIXABLE, FIXED)
    assert Path("real.txt").stat().st_mode & 0o777 == 0o750
    assert sorted(path.name for path in Path().iterdir()) == ["link.ts", "locked.ts", "real.txt"]


def test_it_pays_old_debt_and_touches_nothing_that_is_excluded_or_off(grade):
    grade({"a.ts": FIXABLE, "b.ts": FIXABLE}, "--update-baseline")
    grade({"vektos.toml": 'grade.rules.raw-length = "off"'}, "--fix")
    grade({"vektos.toml": ""}, "--fix", "--exclude=b.ts")
    assert (Path("a.ts").read_text(), Path("b.ts").read_text()) == (FIXED, FIXABLE)
