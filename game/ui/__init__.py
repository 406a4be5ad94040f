"""The window. Nothing else imports pygame."""
