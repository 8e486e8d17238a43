"""Sunday Times Brain-Teaser 486 and its variants: rules, a solver and a generator. It writes no sentences."""
