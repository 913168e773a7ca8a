"""Drawing a domain's rule graph, and a dialog's path on it."""
