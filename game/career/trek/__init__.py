"""The trek: nine short tables, and one score that goes the whole way."""
