"""The course's pages, which stand beside the drill's in one application."""
