"""The store's file formats, one to a module. They deal in plain records."""
