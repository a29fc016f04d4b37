"""Shows results: in a terminal, as one HTML file, and as exports."""
