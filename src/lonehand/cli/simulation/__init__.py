"""`lonehand simulate`."""
