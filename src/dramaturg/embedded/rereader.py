"""The rereader: a larger model, which decides on the few notes that the checker doubts."""

from dramaturg.core.errors import InputError
from dramaturg.embedded.entailer import OnnxEntailer
from dramaturg.embedded.prepare import Adapter

DEFAULT_REREADER = (
    "MoritzLaurer/DeBERTa-v3-large-mnli-fever-anli-ling-wanli"
    "@b3546ea6b0346eb6f8d5d68b13c7dc6d0376b3d7"
)
REREADER = Adapter("rereader", base="2ff7f17168a2")
REREADER_VARIABLE = "DRAMATURG_REREADER_MODEL"


class OnnxRereader(OnnxEntailer):
    role, option = "rereading", REREADER_VARIABLE

    def __init__(self, name: str | None = None, in_eight_bits: bool = False) -> None:
        super().__init__(name or DEFAULT_REREADER, in_eight_bits, REREADER)
        if REREADER.identity not in self.identity:
            raise InputError(
                f"{REREADER_VARIABLE} names {name}, which is not a copy of {DEFAULT_REREADER}. "
                "Our adapter fits only that model."
            )
