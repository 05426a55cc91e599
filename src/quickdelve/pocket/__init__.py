"""The browser edition: the same app under Pyodide, as static files that work offline."""
