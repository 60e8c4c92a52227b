"""The running bot: the only place that lists the cogs and builds the services."""
