"""Measures, results, reports and exports."""
