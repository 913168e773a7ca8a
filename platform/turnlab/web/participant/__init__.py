"""The pages that a participant sees, from the link to the completion code."""
