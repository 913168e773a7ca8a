"""A whole installation in one file: a zip of each table's rows, with the migrations that made the tables.

Unlike a dump by pg_dump, it does not depend on PostgreSQL's version, and holds no SQL to be run.
"""
