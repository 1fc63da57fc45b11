"""Reading and checking scenarios and the rulesets' data."""
