"""Request and house rules to Ruling."""
