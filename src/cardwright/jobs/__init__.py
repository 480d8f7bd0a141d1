"""Long jobs: printing, exporting, checking and balancing, each in a process of its own. See docs/jobs.md."""
