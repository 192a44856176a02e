"""The host in a web page: Python on Pyodide, with the scripts in `page/` as its devices."""
