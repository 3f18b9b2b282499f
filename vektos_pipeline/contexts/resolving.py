"""From the names that a user gives to the contexts of a batch."""

from collections.abc import Hashable, Sequence

from vektos_pipeline.config.contexts import read_contexts
from vektos_pipeline.config.file import ConfigFile
from vektos_pipeline.config.secrets import Secrets
from vektos_pipeline.contexts import builtin, own
from vektos_pipeline.contexts.inputs import Inputs
from vektos_pipeline.contexts.model import Context
from vektos_pipeline.errors import UserError
from vektos_pipeline.systems.model import Snapshot
from vektos_pipeline.text import suggest


def resolve_contexts(
    specs: Sequence[str | Context], config: ConfigFile, snapshot: Snapshot
) -> list[Context]:
    """The context of each spec: a built-in name, a name in `config`, `NAME=SOURCE`, or itself."""
    inputs = Inputs(config, read_contexts(config), snapshot)
    for name in inputs.options.own:
        if name.lower() in builtin.NAMES:
            raise config.error(("context", name), own.NAME_TAKEN)
    contexts = [_resolve(s.strip(), inputs) if isinstance(s, str) else s for s in specs]
    _refuse_duplicates(contexts)
    for context in contexts:
        _refuse_secrets(context)
    return contexts


def _resolve(spec: str, inputs: Inputs) -> Context:
    if "=" in spec:
        return own.from_argument(spec, inputs.config.root)
    if spec in inputs.options.own:
        return own.from_table(spec, inputs)
    if spec.lower() in builtin.NAMES:
        return builtin.build(spec.lower(), inputs)
    remedy = suggest(spec, [*builtin.NAMES, *inputs.options.own])
    raise UserError(f"There is no context {spec!r}. {remedy} For a file, write NAME=PATH.")


def _refuse_duplicates(contexts: Sequence[Context]) -> None:
    names: set[str] = set()
    seen: dict[Hashable, str] = {}
    for context in contexts:
        if context.name.lower() in names:
            raise UserError(f"The context {context.name!r} is named twice. Leave one out.")
        names.add(context.name.lower())
        if (twin := seen.setdefault(_content(context), context.name)) != context.name:
            raise UserError(
                f"The contexts {twin!r} and {context.name!r} give an agent the same, so their "
                "runs would be paid for and tell nothing. Change one, or leave it out."
            )


def _content(context: Context) -> Hashable:
    """What reaches an agent, wherever it came from."""
    text = "\n".join(text.strip() for text in context.instructions.values())
    lines = tuple(line.rstrip() for line in text.splitlines() if line.strip())
    return lines, frozenset(context.skills.items()), frozenset(context.servers), context.checked


def _refuse_secrets(context: Context) -> None:
    secrets = Secrets()
    files = {place: text.encode() for place, text in context.instructions.items()}
    files |= context.skills
    places = [place for place, content in files.items() if secrets.scrub_file(content) != content]
    for server in context.servers:
        address = " ".join([*server.command, server.url or ""])
        if secrets.scrub(address) != address:
            places.append(f"the server {server.name!r}")
    if places:
        raise UserError(
            f"The context {context.name!r} has a credential in {places[0]}, and contexts are "
            "stored. Take it out; a server can be given a variable by name, in `env`."
        )
