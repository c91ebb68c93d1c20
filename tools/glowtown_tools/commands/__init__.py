"""One module for each command. `cli` finds them here and calls each `register(app)`."""
