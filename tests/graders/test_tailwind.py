# ruff: noqa: E501 (one example a line)
import pytest

from tests.graders.conftest import THEME
from tests.support.marked import assert_marked, examples
from vektos_pipeline.systems.loading import load_system_at

CLASSES = r"""
flex p-4 p-13 -mt-0.5 bg-primary/90 text-primary-foreground text-sm/6 !p-2 p-2! md:hover:bg-muted
data-[open]:p-2 min-[640px]:flex [&>svg]:size-4 supports-[display:grid]:grid group-hover/a:block
bg-(--color-muted) text-[var(--color-foreground)] text-(color:--color-foreground) bg-primary/[.37]
w-1/2 max-w-md max-w-screen-lg h-dvh border border-t border-t-2 border-border rounded-t-lg rounded
text-center text-balance bg-cover bg-linear-to-r from-10% ring-2 ring-offset-2 shadow-sm font-mono
font-semibold leading-6 leading-tight tracking-wide bg-transparent text-current outline-none inset-0
text-shadow-sm inset-shadow-xs drop-shadow-md divide-y divide-border space-x-reverse text-display
card btn-primary top-bar to-do my-card__title note-[1] group peer
my-card my-custom-class my-4 my-auto -my-px «unknown-token»my-1.3 «escape-hatch»my-[3px]
«escape-hatch»p-[13px] «escape-hatch»data-[open]:-mt-[3px] «escape-hatch»!text-[#333]/50
«escape-hatch»[padding:13px] «escape-hatch»[--tint:#f00] «escape-hatch»text-sm/[17px] «escape-hatch»text-[10px] «escape-hatch»text-[length:10px] «escape-hatch»bg-[red]
«escape-hatch»rounded-[5px] «escape-hatch»tracking-[.04em] «escape-hatch»font-['Inter'] «escape-hatch»shadow-[0_1px_2px_rgb(0_0_0/.1)]
h-[26px] min-h-[53px] «escape-hatch»w-[320px] w-[347px] «escape-hatch»top-[2px] h-[400px] w-[132px] h-[3px] py-[.2em] text-[400px] rounded-[50%] sm:max-w-[425px] top-[3px] max-w-[62ch]
[mask-type:alpha] grid-cols-[1fr_auto] grid-cols-[120px_1fr] rounded-[inherit] transition-[width] content-[''] aspect-[4/3]
w-(--mine) h-[var(--radix-select-trigger-height)] bg-[var(--tint)] min-h-[60vh] max-w-[85%] h-[calc(100dvh-4rem)] pb-[env(safe-area-inset-bottom)]
border-[1px] ring-[3px] z-[100] scale-[1.02] duration-[250ms] blur-[100px] bg-[url(/a.png)] bg-[size:4rem_4rem] bg-[length:200%_100%]
[mask-image:radial-gradient(white,transparent)] shadow-[0_0_0_1px_var(--color-border)] text-[clamp(2rem,5vw,4rem)]
«palette»bg-blue-600 «palette»hover:text-red-500/50 «palette»border-t-gray-200 «palette»bg-white
«unknown-token»bg-brand «unknown-token»md:text-huge «unknown-token»rounded-huge «unknown-token»p-1.3 «unknown-token»bg-blue-650 «unknown-token»bg-(--color-brnad)
«wrong-role»bg-muted-foreground «wrong-role»bg-(--color-muted-foreground)
bg-muted-foreground/30 border-muted-foreground/25 bg-black/50 from-black/60 «palette»bg-black «palette»text-black/60 fill-mode-both
text-white/80 bg-white/20 border-white/10 «palette»bg-white/90 «palette»text-white
«unknown-breakpoint»tablet:flex max-md:flex 2xl:flex
é💶⏎  «palette»bg-red-500
"""

CODE = r"""
<p className={`flex «escape-hatch»w-[${n}px] bg-${tone}-500 ${on ? "«palette»bg-red-500" : ""}`} />
<p className={`card${on ? " «palette»bg-red-500" : ""}`} />
const hue = "red"; <p className={`«palette»bg-${hue}-500`} />
<p className={"flex " + (on && "«palette»bg-red-500")} title="bg-red-500" />
import { cn } from "./cn"; cn("«palette»bg-red-500", on && "«unknown-token»bg-brand", kind === "bg-a");
import x from "clsx"; x(["«palette»bg-red-500"], { "«unknown-token»bg-brand": on, flex: "bg-a" });
import { twMerge as m } from "tailwind-merge"; m("«palette»bg-red-500");
const tone = { up: "«palette»text-green-600" }, other = "bg-red-500"; <p className={tone[k]} />
const list = ["flex"]; list.push("«palette»bg-red-500"); <p className={list.filter(Boolean).join(" ")} />
import { cva } from "class-variance-authority"; cva(["«escape-hatch»p-[1px]"], { variants: { a: { "bg-a": "«palette»bg-red-500" } }, compoundVariants: [{ a: "bg-a", class: "«unknown-token»bg-b" }], defaultVariants: { a: "bg-a" } });
import tw, { css, styled } from "twin.macro"; tw`«palette»bg-red-500`; tw.p`«escape-hatch»text-[#333]`; styled.p`color: «raw-color»#333; ${tw`«palette»bg-white`}`; <p tw="«palette»bg-red-500" css={[tw`flex`, css({ color: «raw-color»"red" })]} />
import { tv } from "tailwind-variants"; tv({ base: "«escape-hatch»p-[1px]", slots: { a: "«unknown-token»bg-a" }, variants: { b: { c: { a: "«palette»bg-red-500" } } } });
"""


@pytest.mark.parametrize("classes", examples(CLASSES))
def test_classes(classes, tailwind4):
    assert_marked(f'<p className="{classes}" />', tailwind4)


@pytest.mark.parametrize("code", examples(CODE))
def test_places_where_classes_stand(code, tailwind4):
    assert_marked(code, tailwind4)


def test_a_length_counts_only_where_the_system_has_a_scale(tmp_path):
    (tmp_path / "t.css").write_text(":root { --color-line: #ddd; --space-1: 4px; --space-2: 8px }")
    sheet = """.a {
        padding: «raw-length»6px; border: 1px solid var(--color-line);
        border-radius: 6px; font-size: 13px; font-weight: 600; width: 320px;
    }"""
    assert_marked({"a.css": sheet}, load_system_at(tmp_path / "t.css"))


def test_apply(tailwind4):
    sheet = ".a { @apply flex «palette»hover:bg-red-500 «escape-hatch»p-[1px] !important; }"
    assert_marked({"a.css": sheet}, tailwind4)


def test_a_class_from_the_pages_own_stylesheet_is_no_utility(tailwind4):
    assert_marked({"a.css": ".text-lede {}", "a.tsx": '<p className="text-lede" />'}, tailwind4)


def test_the_themes_own_values_are_not_raw(tailwind4):
    theme = THEME.replace("4rem", "«raw-length»4rem")
    assert_marked({"theme.css": theme + ":root { --color-muted: «raw-color»#f00 }"}, tailwind4)


def test_the_suggestion_keeps_the_variants(tailwind4):
    found = assert_marked(
        '<p className="«escape-hatch»md:-mt-[13px] «unknown-token»hover:bg-primry" />', tailwind4
    )
    assert [violation.suggestion for violation in found] == ["md:-mt-3", "hover:bg-primary"]


def test_version_3_has_a_prefix_and_a_closed_spacing_scale(tailwind3):
    assert_marked(
        '<p className="tw-p-4 tablet:-tw-mt-2 tw-bg-primary tw-bg-opacity-50 tw-rounded p-13 '
        "bg-red-500 «unknown-token»tw-p-13 «palette»hover:!tw-bg-red-500 «escape-hatch»tw-w-[1px] "
        'tw-bg-gradient-to-r tw-border-2 tw-shadow-inner tw-leading-5 tw-max-w-prose" />',
        tailwind3,
    )
