"""The contexts that ship with Vektos: one module each, found by its name.

A module has `build(inputs) -> Context`. If the context has a server that Vektos runs, the module
also has its name in `SERVER`, and a context manager `start(server, snapshot)` that yields it ready.
"""

import pkgutil
from importlib import import_module
from types import ModuleType

from vektos_pipeline.contexts.inputs import Inputs
from vektos_pipeline.contexts.model import Context

NAMES = tuple(module.name.replace("_", "-") for module in pkgutil.iter_modules(__path__))


def module_of(name: str) -> ModuleType:
    return import_module(f"{__name__}.{name.replace('-', '_')}")


def build(name: str, inputs: Inputs) -> Context:
    context: Context = module_of(name).build(inputs)
    return context
