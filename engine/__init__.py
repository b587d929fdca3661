"""The rules, and nothing else: no words, I/O, clock or global random."""
