"""Variants of a set-up, such as "add French=2; remove the old wall". `changes.vary` makes one."""
