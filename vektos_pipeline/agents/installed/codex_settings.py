"""What has to be known of a user's own Codex set-up to leave all but the sign-in behind."""

import os
import tomllib
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from vektos_pipeline.config.secrets import is_credential
from vektos_pipeline.errors import UserError
from vektos_pipeline.text import read_text

_SIGN_IN_KEYS = (
    "model",
    "model_provider",
    "model_catalog_json",
    "openai_base_url",
    "chatgpt_base_url",
    "cli_auth_credentials_store",
    "forced_login_method",
    "forced_chatgpt_workspace_id",
)
_SYSTEM_SKILLS = Path("/etc/codex/skills")


@dataclass(frozen=True)
class SignIn:
    settings: Mapping[str, Any]
    """The part of `config.toml` that says which provider and model to use."""
    needs_home: bool
    """False where the key is in the environment, so that an empty home will do."""


def codex_home() -> Path:
    return Path(os.environ.get("CODEX_HOME") or Path.home() / ".codex").absolute()


def read_sign_in() -> SignIn:
    path = codex_home() / "config.toml"
    try:
        user = tomllib.loads(read_text(path)) if path.is_file() else {}
        name = user.get("model_provider", "openai")
        provider = user.get("model_providers", {}).get(name, {})
        written_out = _written_credentials(provider)
    except (ValueError, AttributeError, TypeError) as error:
        raise UserError(f"{path} is not a valid Codex configuration: {error}. Fix it.") from error
    if written_out:
        raise UserError(
            f"{path} holds a credential under model_providers.{name} ({written_out[0]}). "
            "Runs do not load that file, and Vektos does not copy credentials: "
            "use env_key or env_http_headers."
        )
    settings = {key: user[key] for key in _SIGN_IN_KEYS if key in user}
    if "model_catalog_json" in settings:
        settings["model_catalog_json"] = str(
            path.parent / Path(user["model_catalog_json"]).expanduser()
        )
    if provider:
        settings["model_providers"] = {name: provider}
    return SignIn(settings, not os.environ.get(provider.get("env_key", "CODEX_API_KEY")))


def _written_credentials(provider: Mapping[str, Any]) -> list[str]:
    names = [*provider.get("http_headers", ()), *provider.get("query_params", ())]
    return [
        *(key for key in provider if key == "experimental_bearer_token"),
        *(n for n in names if is_credential(n.replace("-", "_")) or "authorization" in n.lower()),
    ]


def users_skills(home: Path) -> list[Path]:
    """The SKILL.md of each skill that Codex would load from outside the fixture."""
    seen: set[Path] = set()
    roots = (home / "skills", Path.home() / ".agents/skills", _SYSTEM_SKILLS)
    return [path for root in roots for path in _skills_under(root, seen)]


def _skills_under(root: Path, seen: set[Path]) -> Iterator[Path]:
    # Skills are often links into a repository, and Codex follows those.
    for folder, subfolders, files in os.walk(root, followlinks=True):
        real = Path(folder).resolve()
        subfolders[:] = [] if real in seen else [name for name in subfolders if name[0] != "."]
        if "SKILL.md" in files and real not in seen:
            yield real / "SKILL.md"
        seen.add(real)
