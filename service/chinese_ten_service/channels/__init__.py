"""Web Push and webhooks. A notice is a line of text and a link, and shows no card."""
