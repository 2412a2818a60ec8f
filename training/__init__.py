"""Datasets, rendering, training and evaluation."""
