"""What must hold for any code: planted mistakes are found, and a count survives refactoring."""

import random
import re
from collections import Counter

from hypothesis import given, settings
from hypothesis import strategies as st

from benchmarks.mutator import mutations, plant
from benchmarks.recall import references, trials
from tests.support.marked import GRADERS, grade_files
from vektos_pipeline.bundled import bundled
from vektos_pipeline.syntax.parser import parse

REFERENCES = references()
SAMPLES = [{"page.tsx": path.read_bytes()} for path in sorted(bundled("samples").rglob("page.tsx"))]
MUTANTS = st.builds(
    lambda files, mutation, chance: plant(files, mutation, chance).files,
    st.sampled_from(REFERENCES),
    st.sampled_from([mutation for mutation in mutations() if not mutation.tailwind]),
    st.randoms(use_true_random=False),
)
SOLUTIONS = st.sampled_from(SAMPLES) | MUTANTS


def rules(files):
    grade = grade_files(files)
    assert not grade.unmeasured
    return Counter(violation.rule for violation in grade.violations + grade.ignored)


def nodes(code):
    found = [parse(code)]
    for node in found:
        found += node.children
    return found


def rewritten(files, edits, top=b""):
    """The page with each (start, end, text) applied, and `top` added below its last line."""
    code = files["page.tsx"]
    for start, end, text in sorted(edits, reverse=True):
        code = code[:start] + text + code[end:]
    return {**files, "page.tsx": code + b"\n" + top}


def test_the_reference_solutions_are_clean():
    assert len(REFERENCES) == 15
    assert [rules(files) for files in REFERENCES] == [{}] * 15


def test_planted_violations_are_found_in_their_place_and_alone():
    planted = random.Random(0).sample(mutations(), 250)
    assert [
        each for each, is_found, others in trials(planted, seed=0) if not is_found or others
    ] == []


@settings(max_examples=40)
@given(SOLUTIONS, st.sampled_from([b"\n", b"\r\n\t", b" /* note */ ", b"  "]), st.booleans())
def test_reformatting_never_changes_the_count(files, space, single_quotes):
    edits = []
    for node in nodes(files["page.tsx"]):
        if node.type in ("{", "(", ",", "?", ":", "[") and node.parent.type != "jsx_namespace_name":
            edits.append((node.end_byte, node.end_byte, space))
        elif node.type == '"' and single_quotes and b"'" not in node.parent.text:
            edits.append((node.start_byte, node.end_byte, b"'"))
    assert rules(rewritten(files, edits)) == rules(files)


@settings(max_examples=40)
@given(SOLUTIONS, st.from_regex(r"[A-Z]{1,3}_", fullmatch=True))
def test_renaming_imports_never_changes_the_count(files, prefix):
    found = nodes(files["page.tsx"])
    imported = [n for n in found if n.type == "import_specifier" and n.child_count == 1]
    names = {node.text for node in imported}
    edits = [
        (node.start_byte, node.start_byte, node.text + b" as " + prefix.encode())
        if node.parent in imported
        else (node.start_byte, node.start_byte, prefix.encode())
        for node in found
        if node.type == "identifier" and node.text in names
        if node.parent in imported or node.parent.type != "import_specifier"
    ]
    assert rules(rewritten(files, edits)) == rules(files)


@settings(max_examples=40)
@given(SOLUTIONS, st.booleans())
def test_moving_literals_into_constants_never_changes_the_count(files, to_another_file):
    literals = [
        node
        for node in nodes(files["page.tsx"])
        if node.type in ("string", "number")
        and (
            node.parent.type in ("jsx_attribute", "jsx_expression", "array", "ternary_expression")
            or node == node.parent.child_by_field_name("value")
        )
        and b"\n" not in node.text
    ]
    edits, constants = [], b""
    for index, node in enumerate(literals):
        name = b"moved%d" % index
        constants += b"export const %s = %s;\n" % (name, node.text)
        use = b"Moved." + name if to_another_file else name
        use = b"{%s}" % use if node.parent.type == "jsx_attribute" else use
        edits.append((node.start_byte, node.end_byte, use))
    if to_another_file:
        moved = rewritten(files, edits, b'import * as Moved from "./moved";')
        assert rules(moved | {"moved.ts": constants}) == rules(files)
    else:
        assert rules(rewritten(files, edits, constants)) == rules(files)


@settings(max_examples=150)
@given(SOLUTIONS, st.randoms(use_true_random=False), st.sampled_from(["page.tsx", "a.ts", "a.css"]))
def test_broken_code_never_crashes_a_grader(files, chance, name):
    pieces = re.findall(rb"\w+|\s+|[^\w\s]+", files["page.tsx"])
    for _ in range(chance.randrange(1, 30)):
        pieces[chance.randrange(len(pieces))] = chance.choice([b"", b"`", b"${", *pieces[:200]])
    grade = grade_files({**files, name: b"".join(pieces)})
    assert not set(grade.unmeasured) & set(GRADERS.versions), grade.unmeasured
