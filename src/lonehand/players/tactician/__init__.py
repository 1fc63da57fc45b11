"""The opponent that plays to win."""
