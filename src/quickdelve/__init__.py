"""Quickdelve plays, prints and playtests two rules-light dungeon crawls."""
