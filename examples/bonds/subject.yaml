id: bonds
title: Bond prices and yields
uses: []  # It needs nothing from the built-in subjects.
