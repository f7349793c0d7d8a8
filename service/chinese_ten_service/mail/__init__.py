"""Mail going out (drafts, MIME, SMTP) and coming in (replies, bounces, IMAP)."""
