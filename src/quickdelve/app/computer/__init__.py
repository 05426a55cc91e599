"""Where Quickdelve lives on this computer."""
