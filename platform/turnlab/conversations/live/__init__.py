"""The reply path: asynchronous, on psycopg alone, with no ORM call and no thread hop per message."""
