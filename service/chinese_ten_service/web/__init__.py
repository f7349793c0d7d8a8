"""Pages and the JSON API. Every page works without JavaScript, and no GET changes anything."""
