"""Lessons, the rules of a live class, and the store that keeps one."""
