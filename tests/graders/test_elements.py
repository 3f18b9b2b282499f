# ruff: noqa: E501 (one example a line)
"""The graders of elements, props and imports."""

from dataclasses import replace

import pytest

from tests.support.marked import IMPORTS, assert_marked, examples, grade_files
from vektos_pipeline.systems.loading import bundled_system
from vektos_pipeline.systems.model import Component

NATIVE = r"""
<p>«native-element»<button>Pay</button>«native-element»<a href="/a">A</a>«native-element»<table />«native-element»<dialog /></p>
<label>A«native-element»<input />«native-element»<input type="email" />«native-element»<textarea />«native-element»<select /></label>
<label>A«native-element»<input type="checkbox" />«native-element»<input type={"radio"} />«native-element»<input type={t} /></label>
<label>A<input type="hidden" /><input type="range" /><input type="file" /><input type="date" /></label>
const Tag = "button"; «native-element»<Tag>Pay</Tag>;
import React from "react"; «native-element»React.createElement("button", null, "Pay"); document.createElement("a");
if («native-element»window.confirm("Sure?")) «native-element»alert("Done"); ui.alert("a"); { const confirm = f; confirm(); }
«native-element»<styled.button>Pay</styled.button>
"""

OUTSIDE = r"""
<Card «styled-from-outside»className={c} «styled-from-outside»style={s} «styled-from-outside»p="4" «styled-from-outside»color="fg.muted" />
<Card «styled-from-outside»_hover={{ bg: "bg.subtle" }} «styled-from-outside»css={{ p: «unknown-token»"7" }} />
<Button «styled-from-outside»bg=«raw-color»"#f00">Pay</Button>
<Card mt="4" mx="auto" width="full" flex="1" gridColumn="span 2" translate="no" />
<Stack gap="4" direction="row"><Tooltip content="Hi"><Button size="sm">Pay</Button></Tooltip><Pagination page={2} /></Stack>
<Card «unsafe-escape»UNSAFE_className={c} «unsafe-escape»UNSAFE_style={{ top: «raw-number»1 }} />
import * as DS from "@vektos/ds"; import { Card as Box } from "@vektos/ds"; <DS.Card «styled-from-outside»p="4"><Box «styled-from-outside»p="4" /></DS.Card>
const Any = Card as any, extra = { «styled-from-outside»className: "x" }; <Any {...extra} />
const Mine = ({ on, ...rest }) => <Card {...rest} />; <Mine on «styled-from-outside»className="x" />
const Loud = styled(Card, { base: { p: "4" } }); «styled-from-outside»<Loud />
function f() { const Card = (p) => <p />; return <Card className="x" glow />; }
"""

API = r"""
<Button variant=«unknown-variant»"sparkly" «unknown-prop»glow «unknown-prop»onPress={go}>Pay</Button>
<Button variant={on ? "ghost" : «unknown-variant»"link"} size={«unknown-variant»"xl" as any}>Pay</Button>
const v = { a: "primary", b: «unknown-variant»"outline" }; <Button variant={v[k]} size={given}>Pay</Button>
<Button type="submit" disabled id="a" key="a" ref={r} onClickCapture={go} data-x aria-busy form="f">Pay</Button>
<Card «unknown-prop»href="/a" title="A" role="group" />
import { «unknown-export»Carousel, type ButtonProps, type «unknown-export»Nope } from "@vektos/ds"; <Carousel glow className="x" />
import «unknown-export»DS from "@vektos/ds"; export { «unknown-export»Modal } from "@vektos/ds";
import * as DS from "@vektos/ds"; «unknown-export»<DS.Carousel />; «unknown-export»<Card.Header />
"""

LIBRARIES = r"""
«foreign-ui»import { A, B } from "@mui/material"; «foreign-ui»import "antd/dist/reset.css";
«foreign-ui»export * from "@radix-ui/react-dialog"; «foreign-ui»require("@chakra-ui/react"); «foreign-ui»import("react-bootstrap");
import a from "clsx"; import b from "class-variance-authority"; import c from "tailwind-merge"; import d from "tailwind-variants";
import a from "react"; import b from "next/link"; import c from "./antd"; import d from "styled-system/css"; import e from "antdx";
"""

ACCESSIBILITY = r"""
<p>«img-alt»<img src="a" /><img alt="" /><img alt={a} /><img {...p} /><img aria-hidden />«img-alt»<img alt={undefined} /></p>
<p>«control-name»<Button><svg /></Button>«control-name»<Button />«control-name»<Button aria-label=""> </Button></p>
<p><Button aria-label={a}><svg /></Button><Button>{a}</Button><Button><svg />Pay</Button><Button {...p} /></p>
import { X } from "lucide-react"; «control-name»<Button>{on ? <X /> : <CloseIcon />}{/* close */}</Button>
const Cross = () => <svg />; «control-name»<Link href="/"><span><Cross /></span></Link>
<p><Button><svg><title>Close</title></svg></Button><Button><img alt="Close" /></Button><Button><Message id="a" /></Button></p>
<Button>«img-alt»<img src="a" /></Button>
import Picture from "next/image"; <p>«img-alt»<Picture src="a" /><Picture alt="" /><Picture {...p} /><Button>«img-alt»<Picture /></Button></p>
import Image from "./mine"; import Photo from "next/image"; <p><Image src="a" />«control-name»<Button><Photo alt="" /></Button></p>
import To from "next/link"; <p>«anchor-valid»<To href="#">A</To>«control-name»<To href="/a"><svg /></To><To href="/a">A</To><Button>«nested-control»<To href="/a">A</To></Button></p>
import To from "next/link"; <To href="/a" legacyBehavior><Link href="/a" aria-label="A"><svg /></Link></To>
«control-name»<Button><span aria-hidden="true">×</span></Button>
<p>«control-name»<input type="range" placeholder="A" />«control-name»<TextField /><TextField label="A" /><Checkbox aria-label="A" /></p>
<p><label htmlFor="a">A</label><input type="range" id="a" /><label>B<input type="range" /></label></p>
<p>«label-control»<label>A</label><input type="range" /></p>
<div hidden><input type="range" /></div>
<div>«control-name»<div contentEditable /><div contentEditable aria-label="A" /><div contentEditable={false} /></div>
<p>«focus-hidden»<input type="range" aria-label="A" className="focus:outline-none" /><input type="range" aria-label="A" className="outline-none focus:ring-2" /></p>
<p className="focus-within:ring-2"><input type="range" aria-label="A" className="outline-none" /></p>
<div>«focus-hidden»<p className="opacity-0 group-hover:opacity-100"><Button>A</Button></p><p className="opacity-0 group-hover:opacity-100">A</p></div>
<p>«label-control»<label htmlFor="a">A</label><input type="range" id="b" /></p>
<p>«label-control»<label><Text>{name}</Text></label><label>{children}</label><label>A<Mine /></label></p>
<p>«click-without-key»<div onClick={go} />«click-without-key»<Card onClick={go} /><div onClick={go} onKeyDown={go} /></p>
<p><div onClick={(e) => { e.stopPropagation(); }} /><li role="option" onClick={go} /><div onClick={go}><Button>A</Button></div></p>
<p><Mine onClick={go} /><div onClick={go} role="presentation" /><summary onClick={go} /></p>
<p «positive-tabindex»tabIndex={2}><i «positive-tabindex»tabIndex="1" /><i tabIndex={0} /><i tabIndex={-1} /><i tabIndex={n} /></p>
<p «aria-props»aria-labeledby="a" aria-labelledby="a"><Card «aria-props»aria-role="a" /></p>
<p><TextField label="A" «autofocus»autoFocus /><TextField label="A" autoFocus={false} /></p>
<p>«anchor-valid»<Link href="#">A</Link>«anchor-valid»<Link href="javascript:void(0)">A</Link>«anchor-valid»<Link onClick={go}>A</Link></p>
<p><Link href={to}>A</Link><Link href="#top">A</Link><Link href={`#${id}`}>A</Link>«anchor-valid»«native-element»<a href="">A</a></p>
"""


@pytest.mark.parametrize("code", examples(NATIVE + OUTSIDE + API + LIBRARIES + ACCESSIBILITY))
def test_elements(code):
    assert_marked(IMPORTS + code)


def test_messages_say_what_to_write_instead():
    native, variant, image = assert_marked(
        IMPORTS + '«native-element»<input type="radio" aria-label="A" />;'
        '<Button size=«unknown-variant»"xl">A</Button>; «img-alt»<img />'
    )
    assert "RadioGroup" in native.message
    assert "sm, md, lg" in variant.message
    assert image.wcag == "1.1.1"
    assert "1.1.1" in image.message


def test_an_icon_that_labels_itself_is_not_called_nameless():
    page = 'import { EditOutlined } from "@ant-design/icons"; <button><EditOutlined /></button>'
    found = grade_files({"a.tsx": page}).violations
    [message] = [each.message for each in found if each.rule == "control-name"]
    assert "named only by its icon's id" in message


def test_a_native_element_is_fine_where_the_system_has_no_component():
    assert_marked("<table />", replace(bundled_system(), native_elements={"a": "Link"}))


def test_props_without_a_source_are_not_applicable():
    system = replace(bundled_system(), components=(Component("Button"),))
    code = IMPORTS + '<Button glow color="mint" «styled-from-outside»className="x">A</Button>'
    assert_marked(code, system)
    assert (
        "not applicable to Button"
        in grade_files({"a.tsx": code}, system).unmeasured["api-fidelity:props"]
    )


@pytest.mark.parametrize(
    ("files", "is_unused"),
    [
        ({}, True),
        ({"page.tsx": IMPORTS + "<p />"}, True),
        ({"page.tsx": "const Card = () => <p />; <Card />"}, True),
        ({"page.tsx": 'import { Carousel } from "@vektos/ds"; <Carousel />'}, True),
        ({"page.tsx": "<p />", "part.tsx": IMPORTS + "<Card />"}, False),
    ],
)
def test_a_run_must_render_something_of_the_system(files, is_unused):
    rules = [violation.rule for violation in grade_files(files).violations]
    assert ("system-unused" in rules) == is_unused


def test_elements_are_counted_without_fragments():
    assert grade_files({"a.tsx": "<><p><i /></p></>", "b.tsx": "<p />"}).elements == 3
