"""The use cases. Pages, the API, replies and commands are thin doors onto these."""
