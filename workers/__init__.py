"""The producer, the batch function and its two drivers."""
