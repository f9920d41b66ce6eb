"""The store that keeps a drill in an SQLite file."""
