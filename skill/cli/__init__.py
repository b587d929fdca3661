"""The `geistesblitz` command."""
