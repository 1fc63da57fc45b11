"""Mass simulation: many games with bots on all sides, and what they show."""
