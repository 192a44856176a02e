"""The steps of package.py, which need the libraries that it installs."""
