"""Reads the usage objects of providers, which disagree on what counts as input."""

from collections.abc import Mapping
from decimal import Decimal
from typing import Any, Literal

from vektos_pipeline.pricing.usage import Usage

Format = Literal["openai", "anthropic"]

MAX_TOKENS = 10**9
MAX_BILLED_USD = 10**5

# Chat Completions, litellm, Responses and Codex each have a name of their own for a bucket.
_OPENAI_INPUT = ("prompt_tokens", "input_tokens")
_OPENAI_OUTPUT = ("completion_tokens", "output_tokens")
_OPENAI_READ = (
    "prompt_tokens_details.cached_tokens",
    "input_tokens_details.cached_tokens",
    "cached_input_tokens",
    "cache_read_input_tokens",
    "prompt_cache_hit_tokens",
)
_OPENAI_WRITE = (
    "prompt_tokens_details.cache_write_tokens",
    "prompt_tokens_details.cache_creation_tokens",
    "input_tokens_details.cache_write_tokens",
    "cache_write_input_tokens",
    "cache_creation_input_tokens",
)
_OPENAI_REASONING = (
    "completion_tokens_details.reasoning_tokens",
    "output_tokens_details.reasoning_tokens",
    "reasoning_tokens",
)
_ONLY_OPENAI = (
    "prompt_tokens",
    "completion_tokens",
    "input_tokens_details",
    "cached_input_tokens",
    "cache_write_input_tokens",
)
_LIFETIMES = ("cache_creation", "prompt_tokens_details.cache_creation_token_details")


def parse_usage(raw: Mapping[str, Any], format: Format | None = None) -> Usage:
    """`raw` in buckets that do not overlap. Without a `format`, its keys decide.

    Raises `ValueError` where a count is missing, is no count, or contradicts another.
    """
    if not isinstance(raw, Mapping):
        raise ValueError("usage should be an object with token counts")
    if format is None:
        format = "openai" if any(key in raw for key in _ONLY_OPENAI) else "anthropic"
    if format == "openai":
        return _cache_inside_input(raw)
    if format == "anthropic":
        return sum(map(_cache_beside_input, compactions(raw)), _cache_beside_input(raw))
    raise ValueError(f"the format should be 'openai' or 'anthropic', but is {format!r}")


def compactions(raw: Mapping[str, Any]) -> list[Mapping[str, Any]]:
    """The passes in which Anthropic summed up the conversation. Its totals leave them out."""
    passes = raw.get("iterations") or []
    if not isinstance(passes, list) or not all(isinstance(one, Mapping) for one in passes):
        raise ValueError("iterations should be a list of objects")
    return [one for one in passes if one.get("type") == "compaction"]


def billed_usd(raw: Mapping[str, Any]) -> Decimal | None:
    """The cost that OpenRouter reports in its usage object, or None."""
    amounts = [raw.get("cost")]
    if raw.get("is_byok"):
        # With the user's own key, `cost` is only OpenRouter's fee, and the maker bills the rest.
        details = raw.get("cost_details")
        amounts.append(isinstance(details, Mapping) and details.get("upstream_inference_cost"))
    if not all(map(_is_dollars, amounts)):
        return None
    return sum((Decimal(str(usd)) for usd in amounts), Decimal())


def _is_dollars(value: Any) -> bool:
    return type(value) in (int, float) and 0 <= value <= MAX_BILLED_USD


def _cache_inside_input(raw: Mapping[str, Any]) -> Usage:
    total = _required(raw, *_OPENAI_INPUT)
    read = _count(raw, *_OPENAI_READ)
    short, long = _writes(raw, _count(raw, *_OPENAI_WRITE))
    cached = read + short + long
    if cached > total:
        raise ValueError(f"{cached} cached tokens cannot be part of {total} input tokens")
    return Usage(total - cached, read, short, long, _whole_output(raw, total, cached))


def _whole_output(raw: Mapping[str, Any], input_tokens: int, cached: int) -> int:
    """OpenAI counts reasoning as output. Gemini and xAI bill it so, but count it beside."""
    output, reasoning = _required(raw, *_OPENAI_OUTPUT), _count(raw, *_OPENAI_REASONING)
    if reasoning > output:
        return output + reasoning
    unexplained = max(_count(raw, "total_tokens") - input_tokens - output, 0)
    if reasoning:
        return output + min(reasoning, unexplained)
    # Some gateways add the cached tokens to the total a second time.
    return output + (0 if unexplained == cached else unexplained)


def _cache_beside_input(raw: Mapping[str, Any]) -> Usage:
    """Anthropic's buckets, under its names or under those of the `token_costs` table."""
    short, long = _writes(raw, _count(raw, "cache_creation_input_tokens", "cache_write_tokens"))
    return Usage(
        input_tokens=_required(raw, "input_tokens"),
        cache_read_tokens=_count(raw, "cache_read_input_tokens", "cache_read_tokens"),
        cache_write_tokens=short,
        cache_write_1h_tokens=long,
        output_tokens=_required(raw, "output_tokens"),
    )


def _writes(raw: Mapping[str, Any], total: int) -> tuple[int, int]:
    """`total` cache writes by lifetime. Those of no stated lifetime have the short one."""
    short = _count(raw, *(f"{table}.ephemeral_5m_input_tokens" for table in _LIFETIMES))
    hourly = (f"{table}.ephemeral_1h_input_tokens" for table in _LIFETIMES)
    long = _count(raw, "cache_write_1h_tokens", *hourly)
    return max(short, total - long), long


def _required(raw: Mapping[str, Any], *names: str) -> int:
    if all(raw.get(name) is None for name in names):
        raise ValueError(f"usage has no {' or '.join(names)}")
    return _count(raw, *names)


def _count(raw: Mapping[str, Any], *paths: str) -> int:
    """One count that may stand at several dotted paths; the others are then absent or 0."""
    return max(_count_at(raw, path) for path in paths)


def _count_at(raw: Mapping[str, Any], path: str) -> int:
    value: Any = raw
    for key in path.split("."):
        if not isinstance(value, Mapping):
            raise ValueError(f"{path.partition(f'.{key}')[0]} should be an object")
        if (value := value.get(key)) is None:
            return 0
    if type(value) not in (int, float) or not 0 <= value <= MAX_TOKENS or value % 1:
        wanted = f"a whole number of tokens up to {MAX_TOKENS:,}"
        raise ValueError(f"{path} should be {wanted}, but is {value!r:.40}")
    return int(value)
