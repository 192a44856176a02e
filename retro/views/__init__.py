"""What is shown besides a machine's own picture, as data that can be laid out or spoken."""
