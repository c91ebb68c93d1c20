"""The build as code: board files and their compiler, artwork, schematic, parts and case."""
