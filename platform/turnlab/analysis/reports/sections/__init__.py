"""Each module turns the data into one part of the report."""
