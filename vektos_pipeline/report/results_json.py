"""results.json and its JSON Schema. Both follow from the tables' definitions, so they agree."""

import json
from collections.abc import Sequence

from vektos_pipeline.report.manifest import FORMAT, Document
from vektos_pipeline.report.results import Results
from vektos_pipeline.store.schema import RUN_ID, Column, Row, Table
from vektos_pipeline.store.tables.findings import FINDINGS, JUDGMENTS
from vektos_pipeline.store.tables.runs import RUNS, TOKEN_COSTS
from vektos_pipeline.store.tables.scores import AGGREGATED_SCORES, COMPARISONS, SCORES

_RUN_COLUMNS = tuple({column.name: column for column in RUNS.columns + SCORES.columns}.values())
_LISTS = {"findings": FINDINGS, "usage": TOKEN_COSTS, "judgments": JUDGMENTS}

_TEXTS: Document = {"type": "array", "items": {"type": "string"}}
_TEXT_BY_NAME: Document = {"type": "object", "additionalProperties": {"type": "string"}}
_JSON_COLUMNS: dict[str, Document] = {
    "basis": {"type": "object", "additionalProperties": {"type": "number"}},
    "changed_paths": _TEXTS,
    "conditions": {"type": "object"},
    "redactions": _TEXTS,
    "gate_reasons": _TEXTS,
    "grader_versions": _TEXT_BY_NAME,
    "unmeasured": _TEXT_BY_NAME,
}
_KINDS: dict[str, Document] = {
    "text": {"type": "string"},
    "integer": {"type": "integer"},
    "float": {"type": "number"},
    "usd": {"type": "number"},
    "boolean": {"type": "boolean"},
    "timestamp": {"type": "string", "format": "date-time"},
    "date": {"type": "string", "format": "date"},
}


def results_document(results: Results) -> Document:
    runs = {run["run_id"]: run for run in results.rows(RUNS)}
    lists = {name: results.by_run(table) for name, table in _LISTS.items()}

    def whole(scores: Row) -> Row:
        run = runs.get(scores["run_id"], {}) | scores
        parsed = {name: json.loads(run[name] or "null") for name in _JSON_COLUMNS}
        return run | parsed | {name: rows[run["run_id"]] for name, rows in lists.items()}

    return {
        "format": FORMAT,
        "batch": results.plan.name,
        "is_sample": results.summary.is_sample,
        "answers": results.summary.answers,
        "comparisons": results.summary.comparisons,
        "contexts": results.summary.arms,
        "runs": [whole(scores) for scores in results.scores],
    }


def results_schema() -> Document:
    """It allows further properties, which later versions may add."""
    run = _properties(_RUN_COLUMNS) | {name: _list_of(table) for name, table in _LISTS.items()}
    order = "In the order of task, context, agent, model and repetition."
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "The results of one Vektos batch",
        **_object(
            {
                "format": {"const": FORMAT},
                "batch": {"type": "string"},
                "is_sample": {"type": "boolean", "description": "Whether its runs are made up."},
                "answers": _TEXTS | {"description": "As the terminal and the report give them."},
                "comparisons": _list_of(COMPARISONS),
                "contexts": _list_of(AGGREGATED_SCORES),
                "runs": {"type": "array", "description": order, "items": _object(run)},
            }
        ),
    }


def _list_of(table: Table) -> Document:
    columns = [column for column in table.columns if column != RUN_ID]
    items = _object(_properties(columns))
    return {"type": "array", "description": table.description, "items": items}


def _object(properties: Document) -> Document:
    return {"type": "object", "required": list(properties), "properties": properties}


def _properties(columns: Sequence[Column]) -> Document:
    def schema(column: Column) -> Document:
        kind = _JSON_COLUMNS[column.name] if column.kind == "json" else _KINDS[column.kind]
        types = [kind["type"], "null"] if column.nullable else kind["type"]
        return kind | {"type": types, "description": column.description}

    return {column.name: schema(column) for column in columns}


if __name__ == "__main__":
    print(json.dumps(results_schema(), indent=2))
