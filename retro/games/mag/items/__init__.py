"""Everything that can be carried, and what it does when used."""
