"""UI tasks: what an agent is asked for, and what is expected of its page."""
