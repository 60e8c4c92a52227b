"""A repository for each subject, in SQL that SQLite and PostgreSQL both take."""
