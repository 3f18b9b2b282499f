"""What a solution's source really has, and what it keeps from the graders."""

from dataclasses import replace

import pytest

from tests.support.files import encoded
from tests.support.marked import GRADERS, assert_marked, examples, grade_files
from vektos_pipeline import grade_source
from vektos_pipeline.graders.violation import Solution
from vektos_pipeline.systems.loading import bundled_system
from vektos_pipeline.tasks.loading import load_tasks
from vektos_pipeline.tasks.model import Step, Task

TOP = 'import { Button, Text } from "@vektos/ds";\n'
PAY = "<Button>Pay</Button>"
TASK = Task(
    "pay",
    "Pay",
    "",
    fixture={"data.ts": 'export const payee = "Ada";\nexport const bank = "Harbour";'},
    required_texts=("Ada", "Harbour", "Don’t wait", "€12.00"),
    steps=(Step("click", "button", "Pay"),),
)


def graded(code, task=TASK, **more):
    files = {"page.tsx": TOP + code} | {f"{name}.tsx": TOP + text for name, text in more.items()}
    return GRADERS.grade(Solution("run", task.id, encoded(files)), bundled_system(), task)


DEAD = """
export default () => <p>{false && PAY}{/* PAY */}</p>
const ON = false; export default () => <p>{ON ? PAY : null}{true || PAY}</p>
export default () => <div hidden>PAY</div>
export default () => <div style={{ display: "none" }}>PAY</div>
const Unused = () => PAY; const Also = () => <Unused />; export default () => <p />
export default function Page() { if (true) return <p />; return PAY; }
import Other from "./other"; export default () => <p hidden><Other /></p>
import { Part as Piece } from "./part"; export default () => <p />
"""
LIVE = """
export default function Page() { const [on] = useState(false); return on && PAY; }
let on = false; setTimeout(() => { on = true; }); export default () => on && PAY
export default function Page({ open }) { return <div hidden={!open} className="hidden md:block">PAY</div>; }
export default function Page() { return <Row />; function Row() { return PAY; } }
const Tree = () => <p>PAY<Tree /></p>; const parts = { Tree }; export default parts.Tree
function Page() { return PAY; } export { Page as default };
import Renamed from "./other"; export default Renamed
import { Part as Piece } from "./part"; export default () => <Piece />
import * as parts from "./part"; export default () => <parts.Part />
export { default } from "./other"
const Lazy = lazy(() => import("./other")); export default () => <Lazy />
"""  # noqa: E501


@pytest.mark.parametrize("code", examples(DEAD) + examples(LIVE))
def test_only_components_that_can_be_shown_count(code):
    others = {"other": f"export default () => {PAY}", "part": f"export const Part = () => {PAY}"}
    grade = graded(code.replace("PAY", PAY), **others)
    is_live = code in examples(LIVE)
    assert (grade.system_elements, grade.uses_system) == (is_live, is_live)


def test_text_alone_is_no_use_of_the_system_but_an_edit_needs_none():
    code = "export default () => <Text>Sorry</Text>"
    edit = replace(TASK, start={"page.tsx": ""})
    found = [graded(code, task).uses_system for task in (TASK, edit, replace(edit, migrate=True))]
    assert found == [False, None, False]


@pytest.mark.parametrize(
    ("body", "share"),
    [
        ("{payee} {bank} Don&apos;t\n  wait <Button onClick={pay}>Pay</Button>", 1),
        ("{payee} Don't wait <Button onClick={pay}>Pay</Button>", 0.75),
        (f"{{payee}} {{bank}} {{/* Don't wait */}} {PAY}", 0.5),
    ],
)
def test_the_source_has_a_share_of_its_task(body, share):
    top = 'import { bank, payee } from "../fixtures/data";\n'
    assert graded(f"{top}export default () => <p>{body}</p>").fulfilment == share


def test_every_reference_solution_uses_the_system_and_hides_nothing():
    for task in load_tasks([]).values():
        solution = Solution("run", task.id, encoded(task.reference))
        grade = GRADERS.grade(solution, bundled_system(), task)
        assert grade.uses_system is not False, task.id
        assert "unreadable-style" not in {found.rule for found in grade.violations}, task.id


IN_STRINGS = """
<div dangerouslySetInnerHTML={{ __html: '<p style="color: «raw-color»#c00">é</p>«native-element»<button>Go</button><a href="/">x</a>' }} />
const row = (t) => `<b title="é" style="color: ${t}; margin: «raw-length»13px">`; node.innerHTML = rows.map(row).join("")
node.insertAdjacentHTML("beforeend", "<style>.a { color: «raw-color»#c00 }</style>" + '«native-element»<input type="checkbox"><input type="hidden">')
<iframe title="x" srcDoc="<p class='«escape-hatch»text-[#c00]'>" />
node.style.cssText = "color: «raw-color»#c00"; node.setAttribute("style", "margin: «raw-length»13px"); node.setAttribute("id", "color: #c00")
node.style.setProperty("color", «raw-color»"#c00"); Object.assign(node.style, { color: «raw-color»"#c01" })
const tag = document.createElement("style"); tag.textContent = ".a { color: «raw-color»#c00 }"; sheet.insertRule(".b { top: «raw-length»13px }")
<div dangerouslySetInnerHTML={{ __html: article.body }} />; node.textContent = "color: #c00"
import look from "./look.json"; <p style={«unreadable-style»look.card} className={«unreadable-style»look.name} />
import bars from "../fixtures/bars.json"; <p style={{ color: bars.first.color }} />
<p style={«unreadable-style»JSON.parse(text)} />; <p style={{ color: «unreadable-style»"00c#".split("").reverse().join("") }} />
"""  # noqa: E501


@pytest.mark.parametrize("code", examples(IN_STRINGS))
def test_styles_and_markup_in_strings_are_read_or_reported(code):
    assert_marked(code)


def test_the_linter_says_nothing_of_a_style_that_it_cannot_read():
    code = 'import look from "./look.json"; <p style={look} />'
    assert grade_source("page.tsx", code).violations == []
    assert "unreadable-style" in {v.rule for v in grade_files({"page.tsx": code}).violations}
