"""The failures a user can do something about. They are shown as one message, never a traceback."""


class VektosError(Exception):
    """Work could not be finished, and trying again may finish it."""

    exit_code = 3


class UserError(VektosError):
    """Bad input. The message names the file, the place and the remedy."""

    exit_code = 2


class ToolUnavailable(VektosError):
    """An outside program could be neither found nor installed. The message says how to get it."""
