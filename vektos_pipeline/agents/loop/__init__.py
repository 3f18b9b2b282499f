"""The `litellm` agent: a small loop of our own, for any model that litellm reaches."""
