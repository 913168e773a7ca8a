"""Simulations that a worker runs. Their dialogs are kept apart from those that people held."""
