"""The server and its page. They hold no rules."""
