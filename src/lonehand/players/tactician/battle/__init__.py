"""The tactician in Chainmail, at the head of a side."""
