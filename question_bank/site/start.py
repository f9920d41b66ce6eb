"""Pyodide runs this first. It unpacks the program, and passes values to and from JavaScript."""

import io
import site
import tarfile
from collections.abc import Callable
from pathlib import Path
from typing import Any


def start(program: Any, stock: Any) -> Callable[..., Any]:
    with tarfile.open(fileobj=io.BytesIO(program.to_bytes())) as archive:
        archive.extractall(site.getsitepackages()[0], filter="fully_trusted")
    from question_bank.site.device import Device

    with tarfile.open(fileobj=io.BytesIO(stock.to_bytes())) as archive:
        archive.extractall("stock", filter="fully_trusted")
    device = Device(lambda name: Path("stock", name).read_bytes())

    def request(newer_store: Any, address: str, body: Any, body_type: str) -> Any:
        if newer_store is not None:
            device.load(newer_store.to_bytes())
        return device.request(address, None if body is None else body.to_bytes(), body_type)

    return request
