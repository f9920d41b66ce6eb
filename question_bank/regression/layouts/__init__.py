"""A fit as four programs print it. Each module has `summary`, `coefficients` and `lines`.

The first two give cells as text, by name. `lines` lays out cells, of which some may be blanked,
and leaves out the table of coefficients where it gets none of its cells.
"""
