"""Private. Exact odds, simulation and sweeps for any game that follows the engine."""
