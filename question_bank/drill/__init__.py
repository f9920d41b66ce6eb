"""Practice that brings each mistake back until it is gone.

Only `bank_items` reads or draws templates. The rest needs the standard library and fsrs alone.
"""
