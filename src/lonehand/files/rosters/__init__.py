"""Lists of figures, as players write them."""
