"""The tactician in Chainmail: its seat, and how it plays one man."""
