"""One small reader for each format, all behind `formats.items.Reader`."""
