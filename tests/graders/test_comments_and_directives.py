# ruff: noqa: E501 (one example a line)
from dataclasses import replace

import pytest

from tests.support.marked import assert_marked, examples
from vektos_pipeline.systems.loading import bundled_system

COMMENTS = r"""
«ts-ignore»// @ts-ignore⏎«ts-ignore»/* @ts-expect-error: why */⏎«ts-ignore»// @ts-nocheck⏎«ts-ignore»/**⏎ * why⏎ * @ts-ignore */
«lint-disable»/* eslint-disable */ «lint-disable»/* oxlint-disable-line */ «lint-disable»// biome-ignore lint/a: why
«lint-disable»// eslint-disable-next-line a, b⏎«lint-disable»/* eslint no-console: "off" */ /* eslint-enable */
/* eslint-disable react-hooks/exhaustive-deps, @typescript-eslint/no-explicit-any -- why */ «lint-disable»/* eslint-disable react-hooks/a, jsx-a11y/b */
const a = "// @ts-ignore"; // never use @ts-ignore or eslint-disable here⏎<p>// @ts-ignore</p>
«vektos-ignore»// vektos-ignore: brand⏎css({ bg: «ignored:raw-color»"#f60", p: «ignored:unknown-token»"7" });⏎css({ bg: «raw-color»"#f60" });
<p>⏎{«vektos-ignore»/* vektos-ignore: legacy */}⏎«ignored:native-element»<table />⏎</p>
«vektos-ignore»/* vektos-ignore: over⏎ two lines */⏎css({ bg: «ignored:raw-color»"#f60" });
«vektos-ignore»// vektos-ignore: too far⏎⏎css({ bg: «raw-color»"#f60" });
«vektos-ignore»// vektos-ignore⏎css({ bg: «raw-color»"#f60" });
css({ bg: «raw-color»"#f60" }); «vektos-ignore»// vektos-ignore: the same line
«vektos-ignore»// vektos-ignore: no⏎<Card «unsafe-escape»UNSAFE_className={c} />
«vektos-ignore»// vektos-ignore: no⏎«ts-ignore»// @ts-ignore
«vektos-ignore»// vektos-ignore: at the literal⏎const c = «ignored:raw-color»"#f60";⏎css({ bg: c });
"""

PAGES = r"""
import { useState } from "react";⏎function P() { const [n] = «missing-use-client»useState(0); useEffect(f); }
import React from "react"; function P() { return <p «missing-use-client»onKeyDown={f}>{React.useRef()}</p>; }
import { useState as state } from "react"; «missing-use-client»state(0);
import { useRouter } from "next/navigation"; «missing-use-client»useRouter();
const width = «missing-use-client»window.innerWidth;
// A page⏎"use strict";⏎'use client';⏎useState(0);
import a from "a";⏎"use client";⏎«missing-use-client»useState(0);
// "use client"⏎«missing-use-client»useState(0);
import { useId, useMemo, useState } from "react"; useId(); useMemo(f); <p online="a">window</p>;
const useState = () => 1; useState(); const document = {}; document.title; typeof window;
import { Counter } from "./parts"; «missing-use-client»<Counter />;
import { useCount } from "./parts"; «missing-use-client»useCount();
import { Still } from "./parts"; import { Island } from "./island"; <Still><Island /></Still>;
"""

PARTS = """
export const useCount = () => useState(0);
export const Counter = () => <p>{useCount()}</p>;
export const Still = () => <p />;
"""


@pytest.mark.parametrize("code", examples(COMMENTS))
def test_comments_that_switch_checks_off(code):
    assert_marked(code)


@pytest.mark.parametrize("page", examples(PAGES))
def test_pages_that_need_the_browser(page):
    island = '"use client"; export const Island = () => <p>{useState(0)}</p>;'
    assert_marked({"app/page.tsx": page, "app/parts.tsx": PARTS, "app/island.tsx": island})


def test_only_a_page_needs_the_directive():
    assert_marked({"homepage.tsx": "useState(0)"})


@pytest.mark.parametrize("framework", ["vite", "next-pages", "react-router", "react"])
def test_no_page_needs_the_directive_where_there_are_no_server_components(framework):
    page = 'import { useState } from "react"; useState(0);'
    assert_marked({"page.tsx": page}, replace(bundled_system(), framework=framework))
