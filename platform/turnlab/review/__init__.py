"""What experimenters decide about collected data: flags, exclusions and verdicts."""
