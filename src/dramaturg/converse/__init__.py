"""Talking to models: the actor's prompt, the simulated player, and answers with a fixed shape."""
