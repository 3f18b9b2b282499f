"""Sass is graded as CSS is, and a literal is one finding however often it is used."""

import pytest

from tests.support.marked import assert_marked, examples, grade_files

SCSS = """
// Notes on #fff⏎$warn: «raw-color»#cc3300;⏎.note { &:hover { color: $warn; } border-color: $warn }
$gap: «raw-length»12px !default; $wide: 768px; .a { @media (min-width: $wide) { gap: -$gap; } }
$unused: «raw-color»#123; $name: red; .a { content: "$name // no comment"; top: «raw-length»4px }
$a: «raw-color»red; $b: $a; .a { color: rgba($b, 0.5); background: darken($a, 10%); }
$m: (sm: «raw-length»4px, "md": 8px, deep: (red: «raw-length»2px)); .a { gap: map.get($m, sm); top: map-get($m, deep, red) }
$m: (a: «raw-length»4px,b: «raw-length»8px); @each $k, $v in $m { .p-#{$k} { padding-#{$k}: $v; } }
@mixin pad($x, $y: «raw-length»2px) { margin: $x $y; } .a { @include pad(«raw-length»6px); @include pad($y: «raw-length»1rem, $x: 0) }
@mixin up($at) { @media (min-width: $at) { @content; } } .a { @include up(600px) { top: «raw-length»3px; } }
.a { @include lib.badge(«raw-color»#f00, 12px); }
.a { $size: «raw-length»4px; top: $size; } .b { $size: 900px; @media (width > $size) { top: 0 } }
.a { font: { size: «raw-length»13px; } gap: «raw-length»#{$n}px; height: calc(100% - #{$bar}); }
.a { background: url(http://a.example/b.png); color: «raw-color»#111 // why⏎; }
.a {⏎  «vektos-ignore»// vektos-ignore: the logo⏎  color: «ignored:raw-color»#111;⏎}
$a: $b; $b: $a; .a { color: $a; color: color(primary); @extend %quiet; }
@function half($n) { $edge: 2px; @return $n * $edge; } @font-face { font-weight: 700; }
"""  # noqa: E501


@pytest.mark.parametrize("code", examples(SCSS))
def test_scss(code):
    assert_marked({"view.module.scss": code})


def test_the_indented_syntax():
    code = (
        "// Notes\n$warn: «raw-color»#c30\n=pad($x)\n  padding: $x\n"
        "a:hover,\nb:focus\n  color: $warn\n  +pad(«raw-length»3px)\n  top: «raw-length»1rem\n"
    )
    assert_marked({"view.sass": code})


def test_variables_and_mixins_are_followed_between_files():
    [gap, *_] = assert_marked(
        {
            "_base.scss": "$gap: «raw-length»12px; @mixin inset($by) { inset: $by; }",
            "_other.scss": "$gap: 99px;",
            "a.scss": '@use "base" as b; .a { gap: b.$gap; @include b.inset(«raw-length»2px); }',
            "b.scss": '@import "./base"; .b { gap: $gap; }',
        }
    )
    assert (gap.property, gap.uses) == ("gap", 2)


@pytest.mark.parametrize("suffix", [".scss", ".sass"])
def test_half_written_files_are_graded_without_a_crash(suffix):
    for code in examples(SCSS.replace("«", "").replace("»", "")):
        for end in range(0, len(code), 3):
            assert not grade_files({f"a{suffix}": code[:end]}).unmeasured, code[:end]
