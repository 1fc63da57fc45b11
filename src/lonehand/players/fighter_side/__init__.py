"""The fighter in command of a side. Each man is weighed in his turn, from the table as it stands."""
