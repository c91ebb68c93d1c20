"""Games played without the toy: by bots, from records, and by the thousand for statistics."""
