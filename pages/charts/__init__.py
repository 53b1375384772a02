"""Altair panels, one file each. They draw the scene that the browser has selected."""
