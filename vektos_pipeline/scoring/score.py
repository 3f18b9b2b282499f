"""One run's score and gate, from what the graders and the judge found."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from statistics import fmean

from vektos_pipeline.scoring.dimensions import DIMENSIONS, GATES, LIMITS, Finding, Gate, charges

_NO_PAGE = frozenset({"build-failed", "blank-page"})
_BROKEN_PAGE = _NO_PAGE | {"render-error", "missing-text"}
_READERS = frozenset({"imports", "api-fidelity", "raw-values"})
"""When none of these could look, a file was too large or no text, and may hold anything."""
_RUBRIC_MET = 0.5
_LEAST_ADOPTION = 0.25


@dataclass(frozen=True)
class Mark:
    """How far one sample of the judge found one rubric met, from 0 to 1."""

    rubric: str
    score: float
    weight: float = 1.0
    critical: bool = False


@dataclass(frozen=True)
class Evidence:
    status: str
    findings: Sequence[Finding]
    graders: Collection[str]
    """Those that looked."""
    elements: int | None
    """How many JSX elements the source has."""
    fulfilment: float | None = None
    marks: Sequence[Mark] = ()
    unread: Collection[str] = ()
    """Source graders that could not look. They need no tool, so the code may be the cause."""
    uses_system: bool | None = None
    """Whether it shows a component other than text and layout. None where that is not asked."""
    adoption: float | None = None

    @property
    def charged(self) -> list[Finding]:
        return [f for f in self.findings if not (f.waived or f.covered)]

    @property
    def hardly_uses_system(self) -> bool:
        """With no browser to say whether it does the task, such a page is taken not to."""
        if "page" in self.graders or self.uses_system is None:
            return False
        return not self.uses_system or (
            self.adoption is not None and self.adoption < _LEAST_ADOPTION
        )


@dataclass(frozen=True)
class Score:
    completed: bool = False
    """Whether the agent finished, with a page that shows what the task requires."""
    violations: int | None = None
    score: float | None = None
    gate: Gate | None = None
    dimensions: Mapping[str, float] = field(default_factory=dict)
    """Those that apply."""
    basis: Mapping[str, float] = field(default_factory=dict)
    """Their weights, renormalized."""
    reasons: tuple[str, ...] = ()
    """Why the gate is not `pass`, worst first."""


def score_run(evidence: Evidence, weights: Mapping[str, float]) -> Score:
    """The weighted mean of the dimensions that apply, scaled by the share of the task fulfilled.

    Ignored findings are charged, and so is each use of a value. Covered ones are not: the
    compiler rejects a raw colour in `css()` but not in a CSS file, where it would be cheaper.
    """
    if evidence.status == "infra-error":
        return Score()
    if _READERS.issubset(evidence.unread):
        return Score(score=0.0, gate="fail", reasons=("fail: it wrote a file that cannot be read",))
    if evidence.elements == 0 or evidence.status == "no-output":
        return Score(score=0.0, gate="fail", reasons=("fail: it wrote no page",))

    charged = evidence.charged
    # A page that does not build is no page, whichever finding says why.
    page_rules = {f.rule for f in evidence.findings if f.grader == "page" and not f.waived}
    dimensions = _dimensions(evidence, _points_lost(charged))
    total = sum(weights[name] for name in dimensions)
    basis = {name: weights[name] / total for name in dimensions if weights[name]}
    mean = sum(dimensions[name] * weight for name, weight in basis.items())
    objections = sorted(
        set(_objections(evidence, charged, page_rules)),
        key=lambda objection: (-GATES.index(objection[0]), objection[1]),
    )
    is_page = not (page_rules & _BROKEN_PAGE or evidence.hardly_uses_system)
    return Score(
        completed=evidence.status == "completed" and is_page,
        violations=sum(not f.ignored for f in charged) if evidence.graders else None,
        score=round(mean * _share_fulfilled(evidence, page_rules), 2) if basis else None,
        gate=objections[0][0] if objections else "pass" if basis else None,
        dimensions=dimensions,
        basis=basis,
        reasons=tuple(f"{gate}: {reason}" for gate, reason in objections),
    )


def _points_lost(charged: Sequence[Finding]) -> Counter[str]:
    lost: Counter[str] = Counter()
    for finding in charged:
        for charge in charges(finding):
            lost[charge.dimension] += charge.points * max(finding.uses, 1)
    return lost


def _dimensions(evidence: Evidence, lost: Counter[str]) -> dict[str, float]:
    scores: dict[str, float] = {}
    for dimension in DIMENSIONS:
        if lost[dimension.name] or any(name in evidence.graders for name in dimension.measured_by):
            scores[dimension.name] = max(0.0, 100.0 - lost[dimension.name])
    rubrics = _averaged(evidence.marks)
    if total := sum(mark.weight for mark in rubrics):
        scores["judgment"] = round(100 * sum(m.score * m.weight for m in rubrics) / total, 2)
    return scores


def _averaged(marks: Sequence[Mark]) -> list[Mark]:
    """One mark for each rubric: the mean of the judge's samples."""
    samples = defaultdict(list)
    for mark in marks:
        samples[mark.rubric, mark.weight, mark.critical].append(mark.score)
    return [
        Mark(rubric, fmean(scores), weight, critical)
        for (rubric, weight, critical), scores in samples.items()
    ]


def _share_fulfilled(evidence: Evidence, page_rules: set[str]) -> float:
    if page_rules & _NO_PAGE:
        return 0.0
    if not page_rules - {"overflow"}:
        return 1.0  # Whatever is missing has been waived.
    if evidence.fulfilment is None:
        return 0.0 if "render-error" in page_rules else 1.0
    return evidence.fulfilment


def _objections(
    evidence: Evidence, charged: Sequence[Finding], page_rules: set[str]
) -> Iterator[tuple[Gate, str]]:
    """Every reason not to pass, with the gate that it calls for."""
    if evidence.status != "completed":
        yield "fail", evidence.status
    if evidence.hardly_uses_system:
        yield "fail", "it hardly uses the system"
    for rule in page_rules:
        yield "fail" if rule in _BROKEN_PAGE else "review", rule
    for finding in charged:
        yield from ((c.gate, finding.rule) for c in charges(finding) if c.gate != "pass")
    lost = _points_lost(charged)
    for name, (points, gate) in LIMITS.items():
        if lost[name] > points:
            yield gate, f"{name} is under {100 - points}"
    for mark in _averaged(evidence.marks):
        if mark.critical and mark.score < _RUBRIC_MET:
            yield "review", f"missed the critical rubric {mark.rubric}"
    for grader in evidence.unread:
        yield "review", f"{grader} could not look"
