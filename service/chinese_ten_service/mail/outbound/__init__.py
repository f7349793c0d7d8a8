"""Writing mail: from a notification to the bytes that are sent."""
