// Folding and dealing.
