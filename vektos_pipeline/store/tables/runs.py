"""The tables that restate the records: what was asked, what was written and what it cost."""

from vektos_pipeline.store.schema import CELL, KIND_OF_TASK, RUN_ID, Column, Table

TASK_PROMPTS = Table(
    "task_prompts",
    "One row for each task in a batch, as it was when the batch was planned.",
    (
        Column("task", "text", "The task's id."),
        Column("title", "text", "Its title."),
        Column("prompt", "text", "What the agent was asked."),
        Column("digest", "text", "The hash of the whole task, hidden parts included."),
        *KIND_OF_TASK,
    ),
)

CONTEXTS = Table(
    "contexts",
    "One row for each context in a batch, as it was when the batch was planned.",
    (
        Column("context", "text", "Its name."),
        Column("is_baseline", "boolean", "Whether the others are compared with it."),
        Column("instructions", "text", "The instruction files' text. Null if imported.", True),
        Column("skills", "json", "The paths of the skills' files. Null if imported.", True),
        Column("servers", "json", "The names of its MCP servers. Null if imported.", True),
        Column("checked", "boolean", "Whether agents were told findings. Null if imported.", True),
        Column("digest", "text", "The hash of the whole context. Null if imported.", True),
    ),
)

DESIGN_SYSTEM = Table(
    "design_system",
    "One row for each batch: the design system that it was planned with.",
    (
        Column("package", "text", "The package that pages import."),
        Column("styling", "text", "`panda`, `tailwind` or `css`."),
        Column("tokens", "integer", "How many tokens it has."),
        Column("components", "integer", "How many components it has."),
        Column("digest", "text", "The hash of its snapshot."),
    ),
)

RUNS = Table(
    "runs",
    "One row for each run that has ended.",
    (
        Column("run_id", "text", "Follows from the batch and the five columns after it."),
        *CELL,
        Column(
            "status",
            "text",
            "`completed`, `no-output`, `timeout`, `agent-error`, or `infra-error`, "
            "which is tried again on resume.",
        ),
        Column("error", "text", "Why it did not complete.", True),
        Column("started_at", "timestamp", "When its last attempt started, or it was imported."),
        Column("duration_s", "float", "How long its last attempt took. Null if imported.", True),
        Column("attempts", "integer", "How often it was started."),
        Column("answered_by", "text", "The model that really answered, or all that did.", True),
        Column("agent_version", "text", "The version of the CLI, or of litellm.", True),
        Column(
            "conditions",
            "json",
            "What the model worked under, such as its `reasoning_effort`. Null if not recorded.",
            True,
        ),
        Column("changed_paths", "json", "What it changed outside `src/task/`."),
        Column("is_sample", "boolean", "True for the demo's made-up runs, which measure nothing."),
        Column("redactions", "json", "Each credential that was cut out, and from where.", True),
        *KIND_OF_TASK,
    ),
)

GENERATED_CODE = Table(
    "generated_code",
    "One row for each file of a run.",
    (
        RUN_ID,
        Column("path", "text", "Its path under `src/task/`."),
        Column("content", "text", "Exactly as written. Null if that is not UTF-8 text.", True),
        Column("content_bytes", "bytes", "The bytes, where `content` is null.", True),
        Column("size_bytes", "integer", "Its size."),
        Column("sha256", "text", "The hash of its bytes."),
    ),
)

TOOL_CALLS = Table(
    "tool_calls",
    "One row for each tool call of a run.",
    (
        RUN_ID,
        Column("position", "integer", "Its place in the run, from 1."),
        Column("tool", "text", "The tool's name."),
        Column("server", "text", "The context's MCP server, or `skill`. Else null.", True),
        Column("arguments", "json", "What it was called with."),
        Column("result_tokens", "integer", "About how many tokens it returned.", True),
        Column("failed", "boolean", "Whether it returned an error."),
    ),
)

TOKEN_COSTS = Table(
    "token_costs",
    "One row for each model request, those of killed and retried attempts included. "
    "Token counts are null where the provider gave none.",
    (
        RUN_ID,
        Column(
            "purpose",
            "text",
            "`generation`; `judge`, which is no part of a run's cost; or `writer`, for "
            "`vektos improve`, whose `run_id` names the job and the round.",
        ),
        Column("attempt", "integer", "The attempt that made it, from 1."),
        Column("model", "text", "The model that answered."),
        Column("requested_at", "timestamp", "When it was made."),
        Column("input_tokens", "integer", "Input neither read from nor written to a cache.", True),
        Column("cache_read_tokens", "integer", "Input read from the cache.", True),
        Column("cache_write_tokens", "integer", "Input written to it, for any lifetime.", True),
        Column("cache_write_1h_tokens", "integer", "The part of that written for an hour.", True),
        Column("output_tokens", "integer", "Output, reasoning included.", True),
        Column("cost_usd", "usd", "At the price of its day. Null if that is not known.", True),
        Column("price_date", "date", "The day from which that price held.", True),
        Column("is_estimate", "boolean", "Whether the price may not be the one that applied."),
        Column("unpriced_reason", "text", "Why `cost_usd` is null.", True),
        Column(
            "is_lost",
            "boolean",
            "Whether it, or its whole attempt, was lost to the provider or to an interruption. "
            "It then counts against the budget, and is no part of a run's cost.",
            True,
        ),
    ),
)

PRICE_TABLE = Table(
    "price_table",
    "One row for each model and day on which its price changed, in dollars for a million tokens.",
    (
        Column("model", "text", "The model."),
        Column("price_date", "date", "The UTC day from which the price holds."),
        Column("above_input_tokens", "integer", "The input above which this tier applies.", True),
        Column("input_usd", "usd", "Fresh input.", True),
        Column("cache_read_usd", "usd", "Input read from the cache.", True),
        Column("cache_write_usd", "usd", "Input written to the cache.", True),
        Column("cache_write_1h_usd", "usd", "Input written to the cache for an hour.", True),
        Column("output_usd", "usd", "Output.", True),
    ),
    partitioned=False,
)

TABLES = (
    DESIGN_SYSTEM,
    TASK_PROMPTS,
    CONTEXTS,
    RUNS,
    GENERATED_CODE,
    TOOL_CALLS,
    PRICE_TABLE,
    TOKEN_COSTS,
)
