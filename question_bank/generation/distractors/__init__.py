"""Choosing options so that no blind strategy, which works nothing out, finds the key.

`candidates` lists what a part could offer, and `option_sets` samples sets of those.
`number_strategies` and `word_strategies` say how often each strategy wins on each set.
`penalties` learns from `pilots` which strategies to steer away from, and `choosing` runs it all.
"""
