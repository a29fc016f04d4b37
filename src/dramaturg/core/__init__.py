"""Types and protocols that every layer shares. None touches a user's files or the network."""
