"""The data that all parts share: what was heard, what is asked, replies, and the session."""
