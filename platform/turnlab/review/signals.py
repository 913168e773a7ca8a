from django.dispatch import Signal

review_changed = Signal()
"""Sent with ``study_id`` and ``dialog_ids`` in the transaction that changes an exclusion or a verdict."""
