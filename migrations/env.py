"""Alembic runs this with the connection, and inside the transaction, that `store` gives it."""

from alembic import context

from platebank.store.schema import metadata

context.configure(
    connection=context.config.attributes["connection"],
    target_metadata=metadata,
    render_as_batch=True,  # SQLite alters most columns only by copying the table.
    transactional_ddl=True,
)
with context.begin_transaction():
    context.run_migrations()
