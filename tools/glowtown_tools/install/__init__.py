"""Getting Glowtown onto a Pico: over its serial port, or as one drag-and-drop file."""

OLDEST_MICROPYTHON = (1, 28)
OLDEST = "{}.{}".format(*OLDEST_MICROPYTHON)
DOWNLOADS = "https://micropython.org/download/RPI_PICO/"
