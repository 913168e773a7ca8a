"""The reply path: asynchronous, on psycopg alone, with no ORM call and, outside lookups apart, no thread."""
