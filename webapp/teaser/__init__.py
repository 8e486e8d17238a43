"""Sunday Times Brain-Teaser 486 and its variants: the rules, a solver, a generator and a walkthrough."""
