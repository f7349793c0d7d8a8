"""The web app, mail and workers around the engine. Nothing in this package is public API."""
