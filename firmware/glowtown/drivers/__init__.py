"""Drivers for the parts. Each is handed its pins or its bus, and none waits for its part."""
