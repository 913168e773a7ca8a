"""Domains and trained models, kept in the database by digest so that every process sees the same."""
