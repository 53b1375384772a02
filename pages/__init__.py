"""The views: one short script a lesson, over shared figures, charts and controls."""
