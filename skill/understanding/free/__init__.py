"""Sentences that fit no template: cut into clauses, read by a learnt model, and put together."""
