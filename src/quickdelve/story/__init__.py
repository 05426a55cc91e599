"""Private. Narration, premises, the world's memory and the narrator's tools."""
