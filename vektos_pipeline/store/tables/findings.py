"""The tables that graders fill."""

from vektos_pipeline.store.schema import RUN_ID, Column, Table


def _stage(name: str, graders: str) -> Table:
    return Table(
        name,
        f"One row for each run: what {graders} returned, before it is merged into `findings`.",
        (
            RUN_ID,
            Column("versions", "json", "The fingerprint of each of these graders."),
            Column("system_digest", "text", "The design system that it was graded against."),
            Column("violations", "json", "A list of violations."),
            Column("ignored", "json", "Those that a comment set aside, and the system's own."),
            Column("unmeasured", "json", "The graders that could not look, each with the reason."),
            Column("provisional", "boolean", "Whether a tool was missing, so a regrade retries."),
            Column("elements", "integer", "How many JSX elements its source has.", True),
            Column("fulfilment", "float", "The share of the task that they found, 0 to 1.", True),
            Column("screenshots", "json", "For each theme, a PNG's name in `records/blobs/`."),
            Column("system_elements", "integer", "The system's, as `adoption` counts them.", True),
            Column(
                "regions",
                "json",
                "For each tag on the light screenshot, its `boxes` and the `code` that shapes it.",
                True,
            ),
            Column(
                "uses_system",
                "boolean",
                "Whether it shows a component other than text and layout. Null for an edit.",
                True,
            ),
        ),
    )


SOURCE_FINDINGS = _stage("source_findings", "the source graders")
COMPILE_FINDINGS = _stage("compile_findings", "`tsc` and `oxlint`")
PAGE_FINDINGS = _stage("page_findings", "`page` and `axe`")

FINDINGS = Table(
    "findings",
    "One row for each violation. Those that count are neither `ignored` nor `covered`.",
    (
        RUN_ID,
        Column("grader", "text", "The grader that found it."),
        Column("rule", "text", "The rule that it breaks."),
        Column("file", "text", "Under `src/task/`; for `protected-edit`, in the workspace."),
        Column("line", "integer", "From 1."),
        Column("column", "integer", "From 1, in characters."),
        Column("property", "text", "The style property or prop at fault.", True),
        Column("value", "text", "What was written.", True),
        Column("message", "text", "What is wrong, and what to write instead."),
        Column("suggestion", "text", "The token or component to use.", True),
        Column("uses", "integer", "How many styles the value ends up in."),
        Column("wcag", "text", "The WCAG success criterion that it fails.", True),
        Column("ignored", "boolean", "Set aside by a `vektos-ignore` comment, or waived."),
        Column("waived", "boolean", "Waived in vektos.toml, or the system's: the score omits it."),
        Column("covered", "boolean", "A more specific finding reports the same mistake."),
        Column("grader_version", "text", "The grader's fingerprint."),
        Column(
            "system_component",
            "text",
            "Set if the fault is the design system's own: its component. Then it is `waived`.",
            True,
        ),
    ),
)

JUDGMENTS = Table(
    "judgments",
    "One row for each rubric of each sample of the judge; one alone where the judge failed.",
    (
        RUN_ID,
        Column("judge", "text", "The judge's agent and model."),
        Column("judge_version", "text", "The fingerprint of the judge's prompt when it was asked."),
        Column("sample", "integer", "From 1."),
        Column("rubric", "text", "The rubric's id.", True),
        Column("weight", "float", "Its weight in the task.", True),
        Column("critical", "boolean", "Whether missing it calls for review.", True),
        Column("score", "float", "How far it is met, 0 to 1.", True),
        Column("reason", "text", "The judge's words, or why it failed."),
    ),
)

TABLES = (SOURCE_FINDINGS, COMPILE_FINDINGS, PAGE_FINDINGS, FINDINGS, JUDGMENTS)
