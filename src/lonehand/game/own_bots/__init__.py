"""Bots that users write (docs/own-bot.md)."""
