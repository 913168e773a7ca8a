from django.dispatch import Signal

participant_withdrawn = Signal()
"""Sent with ``participant`` inside the transaction that erases them, while their dialogs still exist.

A withdrawal sends it, and so do the end of the retention period and the deletion of a study. A receiver
erases what it holds of, or has derived from, that person. The dialogs are deleted right after.
"""
