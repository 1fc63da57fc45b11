"""The command line. It holds no rules."""
