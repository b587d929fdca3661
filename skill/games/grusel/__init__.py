"""The dialogue of Gruselrunde."""
