"""A game as people play it: the record, pauses, undo, saves and replay."""
