"""The `glowtown` command."""
