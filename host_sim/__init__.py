"""Virtual hardware, a window and a script runner that boot `firmware/main.py` as it is."""
