"""The wizard's console."""
