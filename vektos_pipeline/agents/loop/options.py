"""What is asked of the model beside the messages. No limit is left to a default that cuts pages."""

from typing import Any

from vektos_pipeline.agents.litellm_client import load_litellm
from vektos_pipeline.config.agents import Conditions

OLLAMA_CONTEXT_WINDOW = 32_768
"""Ollama's own default is as low as 4,096, and it drops the start of a longer prompt unasked."""

_MOST_OUTPUT_TOKENS = 64_000
# Asked for a model that litellm does not list, these stop at 4,096 tokens or fewer.
_LOW_BY_DEFAULT = frozenset({"bedrock", "anthropic", "sagemaker", "watsonx"})
_UNLISTED_OUTPUT_TOKENS = 16_000


def route_of(model: str) -> str:
    """litellm's `ollama/` flattens the conversation into one prompt, and has no real tool calls."""
    return f"ollama_chat/{model.partition('/')[2]}" if model.startswith("ollama/") else model


def request_options(model: str, conditions: Conditions) -> dict[str, Any]:
    litellm, model = load_litellm(), route_of(model)
    name, provider, _, _ = litellm.get_llm_provider(model)
    names = (model, name, name.removeprefix("converse/").removeprefix("responses/"))
    listed: dict[str, Any] = next(filter(None, map(litellm.model_cost.get, names)), {})
    options: dict[str, Any] = {}
    if limit := conditions.max_output_tokens or _output_limit(provider, listed):
        options["max_tokens"] = limit
    if provider == "ollama_chat":
        options["num_ctx"] = conditions.context_window or OLLAMA_CONTEXT_WINDOW
    if conditions.reasoning_effort:
        options["reasoning_effort"] = conditions.reasoning_effort
        if provider == "openai" and not listed:
            # litellm refuses it for a model that it does not know to reason.
            options["allowed_openai_params"] = ["reasoning_effort"]
    if "claude" in model and litellm.utils.supports_prompt_caching(model):
        # Anthropic caches only when asked to, as every real agent does.
        options["cache_control_injection_points"] = [{"location": "message", "index": -1}]
    return options


def _output_limit(provider: str, listed: dict[str, Any]) -> int | None:
    """None leaves it to a server that fills its window, and would refuse a limit beyond it."""
    if not listed.get("max_output_tokens"):
        return _UNLISTED_OUTPUT_TOKENS if provider in _LOW_BY_DEFAULT else None
    # Many providers refuse a request whose prompt and limit together exceed the window.
    half_window = (listed.get("max_input_tokens") or 2 * _MOST_OUTPUT_TOKENS) // 2
    return int(min(listed["max_output_tokens"], half_window, _MOST_OUTPUT_TOKENS))
