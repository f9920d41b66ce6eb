"""The practice site: the drill and its pages, run by Pyodide in a student's browser.

`start`, `device`, `record`, `stock` and `maths_table` run in the browser. The rest writes the site.
"""
