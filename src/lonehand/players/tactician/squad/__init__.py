"""The tactician in Song of Drums and Shakos."""
