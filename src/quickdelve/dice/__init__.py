"""Private. Dice notation, pools and their exact distributions."""
