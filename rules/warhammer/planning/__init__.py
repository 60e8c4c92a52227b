"""Several attacks in a row: a plan to destroy a target, and a blow and its answer."""
