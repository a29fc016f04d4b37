"""Chat models: where they are, how each is spoken to, and what its errors mean."""
