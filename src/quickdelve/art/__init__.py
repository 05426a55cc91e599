"""Private. Pictures, dice and maps as SVG."""
