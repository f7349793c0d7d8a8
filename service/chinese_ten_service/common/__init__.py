"""What every use case needs: errors, validation and rate limits."""
