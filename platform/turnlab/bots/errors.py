class BotError(Exception):
    """A bot gave no usable answer. The message holds no key, address or participant's text."""
