"""The rules and the bots. Nothing here touches a clock, a pin, a file or the display."""
