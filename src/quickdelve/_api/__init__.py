"""Private. What `import quickdelve` offers, as a thin skin over the app."""
