"""Data sets, networks, fitting, scoring, explanation and reports."""
