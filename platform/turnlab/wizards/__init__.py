"""The wizards' queue, and what they do at the console."""
