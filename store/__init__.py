"""The schema, the work ledger and every query."""
