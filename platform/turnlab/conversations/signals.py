from django.dispatch import Signal

dialog_ended = Signal()
"""Sent with ``dialog_ids`` after their ends are committed. A crash can lose it, so also sweep."""

dialog_rated = Signal()
"""Sent with ``dialog_id`` after its rating is committed."""

dialog_corrected = Signal()
"""Sent with ``dialog_id`` inside the transaction that changes a correction, to drop what was derived."""
