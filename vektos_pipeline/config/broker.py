"""`VEKTOS_BROKER_URL`: the Redis through which steps go to workers on other machines."""

import os
from importlib.util import find_spec

from vektos_pipeline.errors import UserError

VARIABLE = "VEKTOS_BROKER_URL"


def broker_url() -> str | None:
    return os.environ.get(VARIABLE, "").strip() or None


def check_broker() -> None:
    if (url := broker_url()) is None:
        return
    if not find_spec("dagster_celery"):
        raise UserError(f"{VARIABLE} needs Vektos's `workers` extra. Install it, or unset that.")
    if not os.environ.get("VEKTOS_DATABASE_URL", "").strip():
        raise UserError(f"With {VARIABLE}, machines share Postgres too. Set VEKTOS_DATABASE_URL.")
    import redis

    try:
        with redis.Redis.from_url(url, socket_connect_timeout=10) as client:
            client.ping()
    except (ValueError, redis.RedisError) as error:
        raise UserError(
            f"{VARIABLE} does not lead to a Redis server: {str(error).rstrip('.')}. "
            "Write redis://host:6379/0, or unset it to work on this machine alone."
        ) from None
