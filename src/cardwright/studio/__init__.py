"""The studio: making and editing a deck in the browser. docs/studio.md describes it."""
