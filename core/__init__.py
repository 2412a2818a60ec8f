"""Result types, plate numbers and errors. Imports nothing heavy."""
