"""Every word that is said or understood, one folder to a language."""
