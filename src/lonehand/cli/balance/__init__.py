"""`lonehand balance`."""
