"""Practice that brings each mistake back until it is gone.

Only `bank_items` and `offering` read or draw templates.
The rest needs the standard library and fsrs alone.
"""
