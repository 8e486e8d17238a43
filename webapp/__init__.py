"""Turn Two: play Bob Hummer's card trick, send it to a friend, and teach why it works."""
