"""Figures as SVG. None depends on hue alone: marks are labelled, or differ in position and lightness."""
