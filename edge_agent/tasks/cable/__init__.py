"""The cable task."""
