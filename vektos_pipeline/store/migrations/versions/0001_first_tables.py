"""The tables of format 1."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "design_system",
        sa.Column("package", sa.Text(), nullable=False),
        sa.Column("styling", sa.Text(), nullable=False),
        sa.Column("tokens", sa.BigInteger(), nullable=False),
        sa.Column("components", sa.BigInteger(), nullable=False),
        sa.Column("digest", sa.Text(), nullable=False),
        sa.Column("batch", sa.Text(), nullable=False),
    )
    op.create_index(op.f("ix_design_system_batch"), "design_system", ["batch"], unique=False)
    op.create_table(
        "task_prompts",
        sa.Column("task", sa.Text(), nullable=False),
        sa.Column("title", sa.Text(), nullable=False),
        sa.Column("prompt", sa.Text(), nullable=False),
        sa.Column("digest", sa.Text(), nullable=False),
        sa.Column("batch", sa.Text(), nullable=False),
    )
    op.create_index(op.f("ix_task_prompts_batch"), "task_prompts", ["batch"], unique=False)
    op.create_table(
        "contexts",
        sa.Column("context", sa.Text(), nullable=False),
        sa.Column("is_baseline", sa.Boolean(), nullable=False),
        sa.Column("instructions", sa.Text(), nullable=True),
        sa.Column("skills", sa.Text(), nullable=True),
        sa.Column("servers", sa.Text(), nullable=True),
        sa.Column("digest", sa.Text(), nullable=True),
        sa.Column("batch", sa.Text(), nullable=False),
    )
    op.create_index(op.f("ix_contexts_batch"), "contexts", ["batch"], unique=False)
    op.create_table(
        "runs",
        sa.Column("run_id", sa.Text(), nullable=False),
        sa.Column("task", sa.Text(), nullable=False),
        sa.Column("context", sa.Text(), nullable=False),
        sa.Column("agent", sa.Text(), nullable=False),
        sa.Column("model", sa.Text(), nullable=False),
        sa.Column("repetition", sa.BigInteger(), nullable=False),
        sa.Column("status", sa.Text(), nullable=False),
        sa.Column("error", sa.Text(), nullable=True),
        sa.Column("started_at", sa.DateTime(timezone=True), nullable=False),
        sa.Column("duration_s", sa.Double(), nullable=True),
        sa.Column("attempts", sa.BigInteger(), nullable=False),
        sa.Column("answered_by", sa.Text(), nullable=True),
        sa.Column("agent_version", sa.Text(), nullable=True),
        sa.Column("changed_paths", sa.Text(), nullable=False),
        sa.Column("is_sample", sa.Boolean(), nullable=False),
        sa.Column("batch", sa.Text(), nullable=False),
    )
    op.create_index(op.f("ix_runs_batch"), "runs", ["batch"], unique=False)
    op.create_table(
        "generated_code",
        sa.Column("run_id", sa.Text(), nullable=False),
        sa.Column("path", sa.Text(), nullable=False),
        sa.Column("content", sa.Text(), nullable=True),
        sa.Column("content_bytes", sa.LargeBinary(), nullable=True),
        sa.Column("size_bytes", sa.BigInteger(), nullable=False),
        sa.Column("sha256", sa.Text(), nullable=False),
        sa.Column("batch", sa.Text(), nullable=False),
    )
    op.create_index(op.f("ix_generated_code_batch"), "generated_code", ["batch"], unique=False)
    op.create_table(
        "tool_calls",
        sa.Column("run_id", sa.Text(), nullable=False),
        sa.Column("position", sa.BigInteger(), nullable=False),
        sa.Column("tool", sa.Text(), nullable=False),
        sa.Column("server", sa.Text(), nullable=True),
        sa.Column("arguments", sa.Text(), nullable=False),
        sa.Column("result_tokens", sa.BigInteger(), nullable=True),
        sa.Column("failed", sa.Boolean(), nullable=False),
        sa.Column("batch", sa.Text(), nullable=False),
    )
    op.create_index(op.f("ix_tool_calls_batch"), "tool_calls", ["batch"], unique=False)
    op.create_table(
        "price_table",
        sa.Column("model", sa.Text(), nullable=False),
        sa.Column("price_date", sa.Date(), nullable=False),
        sa.Column("above_input_tokens", sa.BigInteger(), nullable=True),
        sa.Column("input_usd", sa.Numeric(precision=24, scale=12), nullable=True),
        sa.Column("cache_read_usd", sa.Numeric(precision=24, scale=12), nullable=True),
        sa.Column("cache_write_usd", sa.Numeric(precision=24, scale=12), nullable=True),
        sa.Column("cache_write_1h_usd", sa.Numeric(precision=24, scale=12), nullable=True),
        sa.Column("output_usd", sa.Numeric(precision=24, scale=12), nullable=True),
    )
    op.create_table(
        "token_costs",
        sa.Column("run_id", sa.Text(), nullable=False),
        sa.Column("purpose", sa.Text(), nullable=False),
        sa.Column("attempt", sa.BigInteger(), nullable=False),
        sa.Column("model", sa.Text(), nullable=False),
        sa.Column("requested_at", sa.DateTime(timezone=True), nullable=False),
        sa.Column("input_tokens", sa.BigInteger(), nullable=True),
        sa.Column("cache_read_tokens", sa.BigInteger(), nullable=True),
        sa.Column("cache_write_tokens", sa.BigInteger(), nullable=True),
        sa.Column("cache_write_1h_tokens", sa.BigInteger(), nullable=True),
        sa.Column("output_tokens", sa.BigInteger(), nullable=True),
        sa.Column("cost_usd", sa.Numeric(precision=24, scale=12), nullable=True),
        sa.Column("price_date", sa.Date(), nullable=True),
        sa.Column("is_estimate", sa.Boolean(), nullable=False),
        sa.Column("unpriced_reason", sa.Text(), nullable=True),
        sa.Column("batch", sa.Text(), nullable=False),
    )
    op.create_index(op.f("ix_token_costs_batch"), "token_costs", ["batch"], unique=False)
    op.create_table(
        "source_findings",
        sa.Column("run_id", sa.Text(), nullable=False),
        sa.Column("versions", sa.Text(), nullable=False),
        sa.Column("system_digest", sa.Text(), nullable=False),
        sa.Column("violations", sa.Text(), nullable=False),
        sa.Column("ignored", sa.Text(), nullable=False),
        sa.Column("unmeasured", sa.Text(), nullable=False),
        sa.Column("provisional", sa.Boolean(), nullable=False),
        sa.Column("elements", sa.BigInteger(), nullable=True),
        sa.Column("fulfilment", sa.Double(), nullable=True),
        sa.Column("screenshots", sa.Text(), nullable=False),
        sa.Column("batch", sa.Text(), nullable=False),
    )
    op.create_index(op.f("ix_source_findings_batch"), "source_findings", ["batch"], unique=False)
    op.create_table(
        "compile_findings",
        sa.Column("run_id", sa.Text(), nullable=False),
        sa.Column("versions", sa.Text(), nullable=False),
        sa.Column("system_digest", sa.Text(), nullable=False),
        sa.Column("violations", sa.Text(), nullable=False),
        sa.Column("ignored", sa.Text(), nullable=False),
        sa.Column("unmeasured", sa.Text(), nullable=False),
        sa.Column("provisional", sa.Boolean(), nullable=False),
        sa.Column("elements", sa.BigInteger(), nullable=True),
        sa.Column("fulfilment", sa.Double(), nullable=True),
        sa.Column("screenshots", sa.Text(), nullable=False),
        sa.Column("batch", sa.Text(), nullable=False),
    )
    op.create_index(op.f("ix_compile_findings_batch"), "compile_findings", ["batch"], unique=False)
    op.create_table(
        "page_findings",
        sa.Column("run_id", sa.Text(), nullable=False),
        sa.Column("versions", sa.Text(), nullable=False),
        sa.Column("system_digest", sa.Text(), nullable=False),
        sa.Column("violations", sa.Text(), nullable=False),
        sa.Column("ignored", sa.Text(), nullable=False),
        sa.Column("unmeasured", sa.Text(), nullable=False),
        sa.Column("provisional", sa.Boolean(), nullable=False),
        sa.Column("elements", sa.BigInteger(), nullable=True),
        sa.Column("fulfilment", sa.Double(), nullable=True),
        sa.Column("screenshots", sa.Text(), nullable=False),
        sa.Column("batch", sa.Text(), nullable=False),
    )
    op.create_index(op.f("ix_page_findings_batch"), "page_findings", ["batch"], unique=False)
    op.create_table(
        "findings",
        sa.Column("run_id", sa.Text(), nullable=False),
        sa.Column("grader", sa.Text(), nullable=False),
        sa.Column("rule", sa.Text(), nullable=False),
        sa.Column("file", sa.Text(), nullable=False),
        sa.Column("line", sa.BigInteger(), nullable=False),
        sa.Column("column", sa.BigInteger(), nullable=False),
        sa.Column("property", sa.Text(), nullable=True),
        sa.Column("value", sa.Text(), nullable=True),
        sa.Column("message", sa.Text(), nullable=False),
        sa.Column("suggestion", sa.Text(), nullable=True),
        sa.Column("uses", sa.BigInteger(), nullable=False),
        sa.Column("wcag", sa.Text(), nullable=True),
        sa.Column("ignored", sa.Boolean(), nullable=False),
        sa.Column("waived", sa.Boolean(), nullable=False),
        sa.Column("covered", sa.Boolean(), nullable=False),
        sa.Column("grader_version", sa.Text(), nullable=False),
        sa.Column("batch", sa.Text(), nullable=False),
    )
    op.create_index(op.f("ix_findings_batch"), "findings", ["batch"], unique=False)
    op.create_table(
        "judgments",
        sa.Column("run_id", sa.Text(), nullable=False),
        sa.Column("judge", sa.Text(), nullable=False),
        sa.Column("judge_version", sa.Text(), nullable=False),
        sa.Column("sample", sa.BigInteger(), nullable=False),
        sa.Column("rubric", sa.Text(), nullable=True),
        sa.Column("weight", sa.Double(), nullable=True),
        sa.Column("critical", sa.Boolean(), nullable=True),
        sa.Column("score", sa.Double(), nullable=True),
        sa.Column("reason", sa.Text(), nullable=False),
        sa.Column("batch", sa.Text(), nullable=False),
    )
    op.create_index(op.f("ix_judgments_batch"), "judgments", ["batch"], unique=False)
    op.create_table(
        "scores",
        sa.Column("run_id", sa.Text(), nullable=False),
        sa.Column("task", sa.Text(), nullable=False),
        sa.Column("context", sa.Text(), nullable=False),
        sa.Column("agent", sa.Text(), nullable=False),
        sa.Column("model", sa.Text(), nullable=False),
        sa.Column("repetition", sa.BigInteger(), nullable=False),
        sa.Column("status", sa.Text(), nullable=False),
        sa.Column("is_sample", sa.Boolean(), nullable=False),
        sa.Column("completed", sa.Boolean(), nullable=False),
        sa.Column("violations", sa.BigInteger(), nullable=True),
        sa.Column("ignored_findings", sa.BigInteger(), nullable=False),
        sa.Column("score", sa.Double(), nullable=True),
        sa.Column("gate", sa.Text(), nullable=True),
        sa.Column("cost_usd", sa.Numeric(precision=24, scale=12), nullable=True),
        sa.Column("imports", sa.Double(), nullable=True),
        sa.Column("api_fidelity", sa.Double(), nullable=True),
        sa.Column("token_discipline", sa.Double(), nullable=True),
        sa.Column("accessibility", sa.Double(), nullable=True),
        sa.Column("compilation", sa.Double(), nullable=True),
        sa.Column("judgment", sa.Double(), nullable=True),
        sa.Column("fulfilment", sa.Double(), nullable=True),
        sa.Column("basis", sa.Text(), nullable=False),
        sa.Column("gate_reasons", sa.Text(), nullable=False),
        sa.Column("grader_versions", sa.Text(), nullable=False),
        sa.Column("unmeasured", sa.Text(), nullable=False),
        sa.Column("batch", sa.Text(), nullable=False),
    )
    op.create_index(op.f("ix_scores_batch"), "scores", ["batch"], unique=False)
    op.create_table(
        "aggregated_scores",
        sa.Column("context", sa.Text(), nullable=False),
        sa.Column("agent", sa.Text(), nullable=False),
        sa.Column("model", sa.Text(), nullable=False),
        sa.Column("is_baseline", sa.Boolean(), nullable=False),
        sa.Column("is_sample", sa.Boolean(), nullable=False),
        sa.Column("runs", sa.BigInteger(), nullable=False),
        sa.Column("infra_errors", sa.BigInteger(), nullable=False),
        sa.Column("counted_runs", sa.BigInteger(), nullable=False),
        sa.Column("scored_runs", sa.BigInteger(), nullable=False),
        sa.Column("priced_runs", sa.BigInteger(), nullable=False),
        sa.Column("tasks", sa.BigInteger(), nullable=False),
        sa.Column("completion_rate", sa.Double(), nullable=True),
        sa.Column("mean_violations", sa.Double(), nullable=True),
        sa.Column("mean_violations_low", sa.Double(), nullable=True),
        sa.Column("mean_violations_high", sa.Double(), nullable=True),
        sa.Column("mean_violations_these_low", sa.Double(), nullable=True),
        sa.Column("mean_violations_these_high", sa.Double(), nullable=True),
        sa.Column("mean_score", sa.Double(), nullable=True),
        sa.Column("mean_score_low", sa.Double(), nullable=True),
        sa.Column("mean_score_high", sa.Double(), nullable=True),
        sa.Column("mean_score_these_low", sa.Double(), nullable=True),
        sa.Column("mean_score_these_high", sa.Double(), nullable=True),
        sa.Column("pass_rate", sa.Double(), nullable=True),
        sa.Column("pass_rate_low", sa.Double(), nullable=True),
        sa.Column("pass_rate_high", sa.Double(), nullable=True),
        sa.Column("pass_rate_these_low", sa.Double(), nullable=True),
        sa.Column("pass_rate_these_high", sa.Double(), nullable=True),
        sa.Column("mean_cost_usd", sa.Numeric(precision=24, scale=12), nullable=True),
        sa.Column("mean_cost_low_usd", sa.Numeric(precision=24, scale=12), nullable=True),
        sa.Column("mean_cost_high_usd", sa.Numeric(precision=24, scale=12), nullable=True),
        sa.Column("mean_cost_these_low_usd", sa.Numeric(precision=24, scale=12), nullable=True),
        sa.Column("mean_cost_these_high_usd", sa.Numeric(precision=24, scale=12), nullable=True),
        sa.Column("total_cost_usd", sa.Numeric(precision=24, scale=12), nullable=True),
        sa.Column("cost_per_pass_usd", sa.Numeric(precision=24, scale=12), nullable=True),
        sa.Column("on_frontier", sa.Boolean(), nullable=True),
        sa.Column("batch", sa.Text(), nullable=False),
    )
    op.create_index(
        op.f("ix_aggregated_scores_batch"), "aggregated_scores", ["batch"], unique=False
    )
    op.create_table(
        "comparisons",
        sa.Column("context", sa.Text(), nullable=False),
        sa.Column("agent", sa.Text(), nullable=False),
        sa.Column("model", sa.Text(), nullable=False),
        sa.Column("baseline", sa.Text(), nullable=False),
        sa.Column("is_sample", sa.Boolean(), nullable=False),
        sa.Column("verdict", sa.Text(), nullable=False),
        sa.Column("answer", sa.Text(), nullable=False),
        sa.Column("tasks", sa.BigInteger(), nullable=False),
        sa.Column("baseline_runs", sa.BigInteger(), nullable=False),
        sa.Column("context_runs", sa.BigInteger(), nullable=False),
        sa.Column("baseline_violations", sa.Double(), nullable=True),
        sa.Column("context_violations", sa.Double(), nullable=True),
        sa.Column("baseline_completion", sa.Double(), nullable=True),
        sa.Column("context_completion", sa.Double(), nullable=True),
        sa.Column("ratio", sa.Double(), nullable=True),
        sa.Column("ratio_low", sa.Double(), nullable=True),
        sa.Column("ratio_high", sa.Double(), nullable=True),
        sa.Column("ratio_these_low", sa.Double(), nullable=True),
        sa.Column("ratio_these_high", sa.Double(), nullable=True),
        sa.Column("violations_diff", sa.Double(), nullable=True),
        sa.Column("violations_diff_low", sa.Double(), nullable=True),
        sa.Column("violations_diff_high", sa.Double(), nullable=True),
        sa.Column("violations_diff_these_low", sa.Double(), nullable=True),
        sa.Column("violations_diff_these_high", sa.Double(), nullable=True),
        sa.Column("score_diff", sa.Double(), nullable=True),
        sa.Column("score_diff_low", sa.Double(), nullable=True),
        sa.Column("score_diff_high", sa.Double(), nullable=True),
        sa.Column("score_diff_these_low", sa.Double(), nullable=True),
        sa.Column("score_diff_these_high", sa.Double(), nullable=True),
        sa.Column("pass_rate_diff", sa.Double(), nullable=True),
        sa.Column("pass_rate_diff_low", sa.Double(), nullable=True),
        sa.Column("pass_rate_diff_high", sa.Double(), nullable=True),
        sa.Column("pass_rate_diff_these_low", sa.Double(), nullable=True),
        sa.Column("pass_rate_diff_these_high", sa.Double(), nullable=True),
        sa.Column("cost_diff_usd", sa.Numeric(precision=24, scale=12), nullable=True),
        sa.Column("cost_diff_low_usd", sa.Numeric(precision=24, scale=12), nullable=True),
        sa.Column("cost_diff_high_usd", sa.Numeric(precision=24, scale=12), nullable=True),
        sa.Column("cost_diff_these_low_usd", sa.Numeric(precision=24, scale=12), nullable=True),
        sa.Column("cost_diff_these_high_usd", sa.Numeric(precision=24, scale=12), nullable=True),
        sa.Column(
            "cost_per_violation_avoided_usd", sa.Numeric(precision=24, scale=12), nullable=True
        ),
        sa.Column("tasks_needed", sa.BigInteger(), nullable=True),
        sa.Column("repetitions_needed", sa.BigInteger(), nullable=True),
        sa.Column("batch", sa.Text(), nullable=False),
    )
    op.create_index(op.f("ix_comparisons_batch"), "comparisons", ["batch"], unique=False)
    op.create_table(
        "corpus",
        sa.Column("document", sa.Text(), nullable=False),
        sa.Column("title", sa.Text(), nullable=False),
        sa.Column("origin", sa.Text(), nullable=False),
        sa.Column("url", sa.Text(), nullable=False),
        sa.Column("markdown", sa.Text(), nullable=False),
        sa.Column("sha256", sa.Text(), nullable=False),
    )
    op.create_table(
        "corpus_chunks",
        sa.Column("chunk_id", sa.Text(), nullable=False),
        sa.Column("document", sa.Text(), nullable=False),
        sa.Column("origin", sa.Text(), nullable=False),
        sa.Column("position", sa.BigInteger(), nullable=False),
        sa.Column("section", sa.Text(), nullable=False),
        sa.Column("title", sa.Text(), nullable=False),
        sa.Column("parents", sa.Text(), nullable=False),
        sa.Column("text", sa.Text(), nullable=False),
        sa.Column("url", sa.Text(), nullable=False),
    )
    op.create_table(
        "corpus_embeddings",
        sa.Column("chunk_id", sa.Text(), nullable=False),
        sa.Column("digest", sa.Text(), nullable=False),
        sa.Column("model", sa.Text(), nullable=False),
        sa.Column("vector", sa.LargeBinary(), nullable=False),
    )
    op.create_table(
        "retrieval_evals",
        sa.Column("question", sa.Text(), nullable=False),
        sa.Column("split", sa.Text(), nullable=False),
        sa.Column("method", sa.Text(), nullable=False),
        sa.Column("expected", sa.Text(), nullable=False),
        sa.Column("found", sa.Text(), nullable=False),
        sa.Column("rank", sa.BigInteger(), nullable=True),
    )
    op.create_table(
        "vektos_partitions",
        sa.Column("table_name", sa.Text(), nullable=False),
        sa.Column("batch", sa.Text(), nullable=False),
        sa.Column("digest", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("table_name", "batch"),
    )
    op.create_table(
        "chat_charges",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("conversation_id", sa.Text(), nullable=False),
        sa.Column("day", sa.Date(), nullable=False),
        sa.Column("model", sa.Text(), nullable=False),
        sa.Column("reserved_nano_usd", sa.BigInteger(), nullable=True),
        sa.Column("spent_nano_usd", sa.BigInteger(), nullable=True),
        sa.PrimaryKeyConstraint("id"),
    )
    op.create_index(
        op.f("ix_chat_charges_conversation_id"), "chat_charges", ["conversation_id"], unique=False
    )
    op.create_index(op.f("ix_chat_charges_day"), "chat_charges", ["day"], unique=False)
    op.create_table(
        "chat_conversations",
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("title", sa.Text(), nullable=False),
        sa.Column("created_at", sa.DateTime(timezone=True), nullable=False),
        sa.PrimaryKeyConstraint("id"),
    )
    op.create_table(
        "chat_turns",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("conversation_id", sa.Text(), nullable=False),
        sa.Column("asked_at", sa.DateTime(timezone=True), nullable=False),
        sa.Column("question", sa.Text(), nullable=False),
        sa.Column("answer", sa.Text(), nullable=False),
        sa.ForeignKeyConstraint(
            ["conversation_id"],
            ["chat_conversations.id"],
        ),
        sa.PrimaryKeyConstraint("id"),
    )
    op.create_index(
        op.f("ix_chat_turns_conversation_id"), "chat_turns", ["conversation_id"], unique=False
    )
