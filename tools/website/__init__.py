"""Builds and serves the page. It needs Python and npm, and none of retro's libraries."""
