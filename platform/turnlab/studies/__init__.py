"""Studies, their pinned configuration, and the allocation of participants."""
