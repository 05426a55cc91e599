"""The playtest lab: scenario files, their odds in words and charts, sweeps and whole dungeons."""
