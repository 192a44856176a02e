"""What is said to a player who listens, made from views and observations alone.

It reads no screen and no game, so it tells no more than a sighted player knows.
"""
