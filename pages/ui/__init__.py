"""What every page shares: words, settings, controls and the link to the browser."""
