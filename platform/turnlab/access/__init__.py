"""Who may do what in a study, and a log of what they did."""
