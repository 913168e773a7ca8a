from django.dispatch import Signal

dialog_ended = Signal()
"""Sent with ``dialog_id`` (a UUID) after the end is committed. A crash can lose it, so also sweep."""

dialog_rated = Signal()
"""Sent with ``dialog_id`` after its rating is committed."""
