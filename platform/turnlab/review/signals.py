from django.dispatch import Signal

review_changed = Signal()
"""Sent inside the transaction that changes an exclusion or a verdict, with ``study_id`` and ``dialog_ids``."""
