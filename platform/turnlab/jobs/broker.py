"""Checking an outside queue before relying on it."""

from dm_engine.errors import InputError
from turnlab.runtime.environment import redis_url


def check_broker() -> None:
    """Celery would retry a wrong address for ever while the server looked healthy."""
    if not (url := redis_url()):
        return
    import redis

    try:
        with redis.Redis.from_url(url, socket_connect_timeout=5, socket_timeout=5) as client:
            client.ping()
    except (redis.RedisError, ValueError) as error:
        raise InputError(f"Cannot reach Redis; check REDIS_URL. {error}") from error
