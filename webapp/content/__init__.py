"""What people read: wording, screens, walkthroughs, the repertoire and lessons. Nothing here knows about the web."""
