"""Gives results their notebook display and data frame. The views themselves are in `reports`."""

import pkgutil
from typing import Any


class Displayed:
    def _repr_html_(self) -> str:
        return str(pkgutil.resolve_name("dramaturg.reports.views:as_html")(self))

    def to_frame(self) -> Any:
        """A pandas data frame: a row for each turn, answer, change or model. It needs pandas."""
        return pkgutil.resolve_name("dramaturg.reports.views:as_frame")(self)
