"""The command line's way in. It imports nothing until Ctrl-C can be caught."""

import gc
import sys

# What a shell gives for Ctrl-C, and so Typer.
INTERRUPTED = 130
# Imports make many objects and free none, so the default of 700 looks them over in vain.
OBJECTS_BETWEEN_COLLECTIONS = 100_000


def main() -> None:
    gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)
    try:
        _run()
    except BaseException as error:
        if not _is_interrupt(error):
            raise
        from dramaturg.core.errors import IncompleteError

        print("Stopped. Finished work is stored; the same command resumes.", file=sys.stderr)
        sys.exit(IncompleteError.exit_status)
    finally:
        # Or else Python looks over every module's objects as it exits.
        gc.freeze()


def _run() -> None:
    from dramaturg.cli.commands import app
    from dramaturg.cli.streams import guard_streams
    from dramaturg.core.errors import DramaturgError

    guard_streams()
    try:
        try:
            app(prog_name="dramaturg")
        finally:
            sys.stdout.flush()
    except DramaturgError as error:
        from dramaturg.reports.labels import harmless

        print(f"Error: {harmless(str(error))}", file=sys.stderr)
        sys.exit(error.exit_status)


def _is_interrupt(error: BaseException | None) -> bool:
    """An import that Ctrl-C cuts short may raise another error in its place."""
    if isinstance(error, SystemExit):
        return error.code == INTERRUPTED
    return error is not None and (
        isinstance(error, KeyboardInterrupt) or _is_interrupt(error.__context__)
    )
