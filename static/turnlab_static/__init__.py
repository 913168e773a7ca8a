"""Static files, packaged so that settings can locate them by import."""
