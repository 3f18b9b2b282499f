"""What has to be known of a user's own Codex set-up to leave all but the sign-in behind."""

import os
import tomllib
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from pydantic import BaseModel, JsonValue, ValidationError

from vektos_pipeline.config.secrets import is_credential
from vektos_pipeline.errors import UserError
from vektos_pipeline.machine import expand_home
from vektos_pipeline.text import read_text

_SYSTEM_SKILLS = Path("/etc/codex/skills")
# The most that Codex allows. Vektos stops it after `outage_timeout`.
_RETRIES: dict[str, JsonValue] = {"stream_max_retries": 100}


class _Config(BaseModel):
    """The keys of `config.toml` that say which provider and model to use. The rest is dropped."""

    model: str | None = None
    model_provider: str | None = None
    model_providers: dict[str, dict[str, JsonValue]] = {}
    model_catalog_json: str | None = None
    openai_base_url: str | None = None
    chatgpt_base_url: str | None = None
    cli_auth_credentials_store: str | None = None
    forced_login_method: str | None = None
    forced_chatgpt_workspace_id: str | list[str] | None = None


@dataclass(frozen=True)
class SignIn:
    settings: Mapping[str, Any]
    key_variable: str

    @property
    def needs_home(self) -> bool:
        """False where the key is in the environment, so that an empty home will do."""
        return not os.environ.get(self.key_variable)


def codex_home() -> Path:
    return Path(os.environ.get("CODEX_HOME") or Path.home() / ".codex").absolute()


def read_sign_in() -> SignIn:
    path = codex_home() / "config.toml"
    try:
        user = _Config.model_validate(tomllib.loads(read_text(path)) if path.is_file() else {})
    except ValidationError as error:
        problem = error.errors()[0]
        raise _invalid(path, f"{problem['loc'][0]}: {problem['msg']}") from None
    except ValueError as error:
        raise _invalid(path, str(error)) from None
    name = user.model_provider or "openai"
    provider = user.model_providers.get(name, {})
    if written_out := _written_credentials(provider):
        raise UserError(
            f"{path} holds a credential under model_providers.{name} ({written_out[0]}). "
            "Runs do not load that file, and Vektos does not copy credentials: "
            "use env_key or env_http_headers."
        )
    settings = user.model_dump(exclude_none=True, exclude={"model_providers"})
    if user.model_catalog_json:
        catalog = path.parent / expand_home(user.model_catalog_json)
        settings["model_catalog_json"] = str(catalog)
    if provider:
        settings["model_providers"] = {name: _RETRIES | provider}
    return SignIn(settings, str(provider.get("env_key", "CODEX_API_KEY")))


def _invalid(path: Path, reason: str) -> UserError:
    return UserError(f"{path} is not a valid Codex configuration ({reason}). Fix it.")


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
