"""Page layouts, styles and scripts."""
