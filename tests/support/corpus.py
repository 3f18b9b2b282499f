"""A working directory with a store, for tests of the search and the chat."""

from vektos_pipeline.config.file import read_config
from vektos_pipeline.store.store import Store

NO_MODELS = 'embedding_model = "./no-model"\n'
"""A line for `[corpus]` that makes it keyword search, which needs no time to index."""


def workplace(folder, corpus=NO_MODELS, rest=""):
    """The store and the configuration in `folder`."""
    (folder / "vektos.toml").write_text(f"[corpus]\n{corpus}\n{rest}")
    return Store.open(folder / ".vektos"), read_config(folder / "vektos.toml")
