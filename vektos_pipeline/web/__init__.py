"""The dashboard, the chat's page and the docs site."""
