"""Everything around the rules: the dialogue, the languages and the front ends."""
