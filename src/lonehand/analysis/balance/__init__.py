"""Is a scenario fair, whoever plays it, and what would make it so? `balancing.Balancing` finds out."""
