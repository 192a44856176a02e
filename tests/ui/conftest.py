from tests.desktop.conftest import board, window  # noqa: F401
