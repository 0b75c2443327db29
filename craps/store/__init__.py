"""Everything kept in the data folder: the key, the database and all its SQL. Internal."""
