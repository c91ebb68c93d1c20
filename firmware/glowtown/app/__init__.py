"""Screens, light scenes, sounds and saves, behind one non-blocking `App.tick`."""
