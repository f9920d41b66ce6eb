"""Units of measure and money: what each means, and how it may be spelt.

The table is the project's own. A student may type any unit, so the marker needs the whole table,
with exact sizes and with nothing but the standard library.
"""
