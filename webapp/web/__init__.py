"""The Flask app. Empty on purpose: the command reads `settings` without loading Flask."""
