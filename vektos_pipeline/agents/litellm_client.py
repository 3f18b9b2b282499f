"""The one place that imports litellm, which is slow to load and by default chatty and online."""

import copy
import gc
import logging
import os
import warnings
from collections.abc import Mapping
from functools import cache
from typing import Any

from vektos_pipeline.errors import UserError
from vektos_pipeline.pricing.formats import parse_usage
from vektos_pipeline.pricing.table import is_bundled
from vektos_pipeline.pricing.usage import Usage
from vektos_pipeline.text import suggest

Message = dict[str, Any]

# litellm would otherwise fetch its catalogues from GitHub, and read a `.env` file.
_SETTINGS = {
    "LITELLM_OFFLINE_MODE": "true",
    "LITELLM_LOCAL_MODEL_COST_MAP": "True",
    "LITELLM_MODE": "PRODUCTION",
}

# These have credential chains or default addresses of their own, which litellm's check ignores.
_KEYLESS = frozenset({"ollama", "ollama_chat", "bedrock", "sagemaker", "vertex_ai", "azure"})

# The providers whose models litellm lists in full, and what sends their requests elsewhere.
_ADDRESSES = {
    "openai": ("OPENAI_BASE_URL", "OPENAI_API_BASE"),
    "anthropic": ("ANTHROPIC_BASE_URL", "ANTHROPIC_API_BASE"),
    "gemini": ("GEMINI_API_BASE",),
}


@cache
def load_litellm() -> Any:
    """The litellm module: offline until asked for a completion, and quiet."""
    os.environ.update(_SETTINGS)
    import litellm

    # Otherwise the collector walks its thousands of modules again and again, and at exit.
    gc.freeze()
    litellm.suppress_debug_info = True
    # Its log lines quote providers' errors, which can quote a key.
    logging.getLogger("LiteLLM").setLevel(logging.CRITICAL)
    # pydantic remarks on litellm's own types, which no user can do anything about.
    warnings.filterwarnings("ignore", "Item .* on TypedDict|Pydantic serializer", UserWarning)
    return litellm


def tool_definition(name: str, description: str, schema: Mapping[str, Any]) -> dict[str, Any]:
    # litellm edits a schema in place for some providers.
    function = {"name": name, "description": description, "parameters": copy.deepcopy(schema)}
    return {"type": "function", "function": function}


def usage_of(response: Any) -> Usage | None:
    """litellm counts cached tokens as input for every provider, and gives zeros for no report."""
    usage = getattr(response, "usage", None)
    if not usage or not (usage.prompt_tokens or usage.completion_tokens):
        return None
    try:
        return parse_usage(usage.model_dump(exclude_none=True), "openai")
    except ValueError:
        return None


def check_model(model: str) -> None:
    """Raises `UserError` if no request for this model could succeed. Sends nothing."""
    litellm = load_litellm()
    try:
        name, provider, _, _ = litellm.get_llm_provider(model)
    except litellm.BadRequestError:
        name = provider = ""
    if not name.strip():
        raise UserError(
            f"litellm knows no model {model!r}. {_suggest_model(model)}Name it as provider/model; "
            "for a local server, as openai/NAME with OPENAI_BASE_URL set."
        )
    addresses = _ADDRESSES.get(provider)
    is_listed = model in litellm.model_cost or name in litellm.model_cost or name.startswith("ft:")
    if (
        addresses
        and not (is_listed or is_bundled(model))
        and not any(map(os.environ.get, addresses))
    ):
        raise UserError(
            f"litellm lists no model {name!r} of {provider}. {_suggest_model(name)}If it is local, "
            f"or newer than the installed litellm, set {addresses[0]} to its server's address."
        )
    missing = litellm.validate_environment(model)["missing_keys"]
    if missing and provider not in _KEYLESS:
        raise UserError(
            f"The model {model!r} needs {' and '.join(missing)} in the environment. "
            "Set it and run again; for a local server that asks for no key, any value will do."
        )


def _suggest_model(given: str) -> str:
    models = load_litellm().model_cost
    remedy = suggest(given, (name for name in models if models[name].get("mode") == "chat"))
    return f"{remedy} " if remedy.startswith("Did you mean") else ""
