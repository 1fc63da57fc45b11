"""What this game works out for the page and the report. It is never compiled."""
