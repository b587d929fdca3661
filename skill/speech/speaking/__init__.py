"""From a reply to sound."""
