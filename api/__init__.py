"""The read-only HTTP API and the web pages."""
