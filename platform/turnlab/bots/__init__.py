"""Outside dialog systems that a condition can use."""
