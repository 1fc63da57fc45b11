"""The tactician in Chainmail."""
