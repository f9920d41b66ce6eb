"""Finding mistakes that no template lists, from wrong answers given on different numbers."""
