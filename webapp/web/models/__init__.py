"""View models: what each page shows, worked out here so that its template only has to show it."""
