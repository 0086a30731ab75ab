"""Keys that have been amended, or whose sheets hold different problems."""

from msgspec.structs import replace

from exgen.sets.amendments import amended
from exgen.sets.key import Amendment


def after(key, *steps):
    """The key as outputs get it, after steps such as "1a drop" and "2 marks 4"."""
    history = (Amendment("2026-01-01T09:00", *step.split()) for step in steps)
    return amended(replace(key, history=(*key.history, *history)))


def holding(key, *numbers):
    """The key with only these problems, by number, on each sheet in turn."""
    sheets = (
        replace(sheet, problems=tuple(p for p in sheet.problems if p.number in own))
        for sheet, own in zip(key.sheets, numbers, strict=True)
    )
    return replace(key, sheets=tuple(sheets))
