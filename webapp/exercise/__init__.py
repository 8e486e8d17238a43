"""The programming exercise that the five packet functions come from: its calls, its doctests and its mistakes."""
