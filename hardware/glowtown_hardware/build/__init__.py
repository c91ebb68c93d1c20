"""The build as code: circuit, parts, pictures and case. `make hardware` writes it all out."""
