"""What `vektos grade` does. It runs on every save, so it imports nothing heavy."""

import io
import os
import sys
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from vektos_pipeline.cli.grading.baseline import Baseline, find_baseline
from vektos_pipeline.cli.grading.excerpts import Excerpts
from vektos_pipeline.cli.grading.files import Files, read_files
from vektos_pipeline.cli.grading.formats import GradedFiles, as_github, as_json, as_sarif
from vektos_pipeline.cli.grading.frames import as_text, defused
from vektos_pipeline.cli.grading.linter import Linted, Linter, never_collected
from vektos_pipeline.cli.grading.summary import Summary, summarize
from vektos_pipeline.config.file import read_config
from vektos_pipeline.errors import UserError
from vektos_pipeline.graders.engine import PROPS
from vektos_pipeline.graders.violation import Violation
from vektos_pipeline.text import counted

WRITERS = {"text": as_text, "json": as_json, "sarif": as_sarif, "github": as_github}


@dataclass(frozen=True, kw_only=True)
class Flags:
    exclude: Sequence[str] = ()
    baseline_file: Path | None = None
    update_baseline: bool = False
    fix: bool = False
    summary: bool = False
    no_cache: bool = False


@never_collected()
def grade_paths(
    paths: Sequence[Path],
    design_system: Path | None,
    style: str,
    config: Path | None,
    flags: Flags | None = None,
) -> int:
    """Prints the findings, and returns the exit code."""
    paths, flags, settings = paths or [Path()], flags or Flags(), read_config(config)
    if flags.summary and style not in ("text", "json"):
        raise UserError(f"--summary cannot be shown as {style}. Use --format text or json.")
    files = read_files(paths)
    linter = Linter(settings, design_system, paths, flags.exclude, cached=not flags.no_cache)
    named = flags.baseline_file or linter.policy.baseline_file
    baseline = find_baseline(settings, named, to_update=flags.update_baseline)
    linted = linter.lint(files.contents)
    unfixed: list[str] = []
    if flags.fix:
        from vektos_pipeline.cli.grading.fixing import fix_files

        linted, fixed, unfixed = fix_files(linter, linted, files.contents)
        _say(
            "notice", f"Fixed {counted(fixed.total(), 'finding')} in {counted(len(fixed), 'file')}."
        )
    excerpts, findings = Excerpts(files.contents), linted.findings
    if baseline:
        new = _new(baseline, linted, files.contents, excerpts, update=flags.update_baseline)
        findings = replace(findings, violations=new)
    errors = [*_errors(linter, linted, files), *unfixed]
    graded = GradedFiles(
        findings=findings,
        baselined=len(linted.findings.violations) - len(findings.violations) if baseline else None,
        grade=linted.grade,
        graders=linter.graders.graders,
        excerpts=excerpts,
        files=len(linted.adopted) + len(linted.tally.exempt),
        errors=errors,
        summary=_summary(linter, linted) if flags.summary else None,
    )
    _print(WRITERS[style](graded), encoding=None if style == "text" else "utf-8")
    for notice in _notices(linter, linted, files):
        _say("notice", notice)
    for error in errors:
        _say("error", error)
    return UserError.exit_code if errors else int(bool(findings.violations))


def _new(
    baseline: Baseline,
    linted: Linted,
    contents: Mapping[str, bytes],
    excerpts: Excerpts,
    *,
    update: bool,
) -> list[Violation]:
    """The violations that the baseline does not know, which after an update is none."""
    looked_at = contents.keys() - linted.tally.unreadable.keys()
    compared = baseline.compare(linted.findings.violations, excerpts, looked_at)
    if linted.tally.crashed:
        # What that grader would have found is not paid off.
        if update:
            _say("notice", f"{baseline.path} was left as it is, because a grader failed.")
    elif update:
        replace(baseline, debts=compared.debts).write()
        changes = f"{len(compared.new):,} added, {compared.paid:,} removed"
        total = counted(len(compared.debts), "finding")
        _say("notice", f"Wrote {total} to {baseline.path}: {changes}. Commit it.")
        return []
    elif compared.paid:
        paid = f"{counted(compared.paid, 'finding')} in {baseline.path} no longer found"
        _say("notice", f"{paid}. Run `vektos grade --update-baseline` to shrink it.")
    return compared.new


def _summary(linter: Linter, linted: Linted) -> Summary:
    everything = (*linted.grade.violations, *linted.grade.ignored)
    unwaived = (found for found in everything if not linter.policy.waives(found))
    findings = [*linted.findings.violations, *linted.findings.warnings]
    return summarize(linted.adopted, findings, unwaived)


def _errors(linter: Linter, linted: Linted, files: Files) -> Iterator[str]:
    for path, reason in sorted((files.unreadable | linted.tally.unreadable).items()):
        if not linter.policy.excludes(path):
            yield f"{path} {reason}"
    yield from linted.tally.crashed.values()


def _notices(linter: Linter, linted: Linted, files: Files) -> Iterator[str]:
    if linter.cache and linter.cache.was_damaged:
        yield f"The cache {linter.cache.path} was damaged, so everything was graded afresh."
    for path, line in sorted(linted.tally.gaps.items()):
        place = f"{path}:{line}"
        yield f"{place}: the parser skipped something here, so findings near it may be missing."
    if PROPS in linted.grade.unmeasured:
        yield linted.grade.unmeasured[PROPS]
    if exempt := len(linted.tally.exempt):
        yield f"Passed over {counted(exempt, 'file')}: the design system's own, or generated."
    if excluded := sum(map(linter.policy.excludes, files.contents)):
        yield f"Left out {counted(excluded, 'file')}: excluded, or stories, tests and copies."
    if not files.contents and not files.unreadable:
        yield "There is no .ts, .tsx, .js, .jsx, .mjs, .cjs, .css, .scss or .sass file to grade."


def _say(kind: str, text: str) -> None:
    print(f"{kind}: {defused(text)}", file=sys.stderr)


def _print(text: str, encoding: str | None) -> None:
    """People read in their terminal's encoding, and programs in UTF-8 whatever the locale."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding=encoding, errors="replace")
    try:
        print(text, end="\n" if text else "", flush=True)
    except BrokenPipeError:
        # `| head` has seen enough. Python would complain again when it closes the stream.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
