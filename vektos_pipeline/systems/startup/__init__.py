"""Reads how an app starts: its entry file, and what that mounts around the app's pages."""

from vektos_pipeline.systems.startup.entry import find_entry
from vektos_pipeline.systems.startup.reading import Startup, read_startup

__all__ = ["Startup", "find_entry", "read_startup"]
