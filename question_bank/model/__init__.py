"""Items as plain data, and the form in which they are stored. The standard library alone."""
