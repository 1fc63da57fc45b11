"""The rules that hold only between sides: their turn, their melees and their morale."""
