"""Every line of SQL. Repositories return models and raise only StorageError."""
