"""What the package raises. Each message is one sentence."""


class CellWarError(Exception):
    """The base of the package's errors."""


class BadInputError(CellWarError, ValueError):
    """A name, an option, a move or a file cannot be used."""


class RefusedError(BadInputError):
    """A move or an action is not legal, and nothing has changed. `code` is the rules' stable name for the cause."""

    def __init__(self, message: str, code: str = "InvalidAction") -> None:
        super().__init__(message)
        self.code = code


class PluginError(CellWarError, RuntimeError):
    """A rule set, its encoder, a unit or a Java bot is faulty."""


class JavaError(CellWarError, RuntimeError):
    """Java is missing or too old, or has failed."""
