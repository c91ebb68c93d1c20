"""Thousands of bot games, and what they say about a board."""
