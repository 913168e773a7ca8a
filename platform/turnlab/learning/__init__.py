"""Training managers from collected dialogs."""
