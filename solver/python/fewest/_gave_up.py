"""The exception of a search that meets its limit."""


class GaveUp(Exception):
    """A search of pattern tables took more than `max_nodes`."""

    proved: int
    """The distance is at least this."""

    def __init__(self, message: str, proved: int) -> None:
        super().__init__(message, proved)
        self.proved = proved

    def __str__(self) -> str:
        return str(self.args[0])
