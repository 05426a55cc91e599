"""A mouse squeaks: a d6 and its nerve must reach the scare, or it hides."""
