"""Simulated data, fits and program output: the only code that knows regression.

Nothing imports this package. `kinds` offers its parameters to templates as records, and loads
the modules that need numpy only when a data set is drawn.
"""
