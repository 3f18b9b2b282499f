"""Alembic's entry point. `postgres.prepare` hands it a connection that holds the schema's lock."""

from alembic import context

from vektos_pipeline.store.postgres import VERSION_TABLE

context.configure(connection=context.config.attributes["connection"], version_table=VERSION_TABLE)
context.run_migrations()
