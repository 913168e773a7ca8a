"""Simulated participants who go through a copy of a study, by its real pages and sockets."""
