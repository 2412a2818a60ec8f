"""List and open images."""
