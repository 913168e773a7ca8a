"""Dialog management as a plain library: no Django, no database, no clock, no global randomness."""
