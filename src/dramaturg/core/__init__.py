"""Types and protocols that every layer shares. Nothing here touches a user's files or the network."""
