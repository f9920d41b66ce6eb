"""A course online: its people, assignments, papers and marks, in one database."""
