"""Whole figures, one file each: the runs, the controls and the panels that show them."""
