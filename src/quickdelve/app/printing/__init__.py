"""What goes on paper, drawn from the content and house rules in use."""
