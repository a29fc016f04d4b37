"""The errors that users are meant to read. Each carries the command's exit status."""


class DramaturgError(Exception):
    """Something the user can put right; the message says how."""

    exit_status = 2


class InputError(DramaturgError):
    """A file, option or run folder cannot be used as it is."""


class IncompleteError(DramaturgError):
    """Work stopped early. What finished is stored, and the same call resumes it."""

    exit_status = 3
