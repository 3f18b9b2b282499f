"""The agents that write code, one module each."""
