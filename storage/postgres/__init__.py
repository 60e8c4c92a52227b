"""The PostgreSQL engine, for several processes. It needs the postgres extra."""
