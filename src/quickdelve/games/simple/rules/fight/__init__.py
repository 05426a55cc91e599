"""One fight, a file for each of its rules. `rounds` is its `prompt` and `step`."""
