"""The templates and worksheets that a set can be made from."""

from exgen.bank.loading.worksheet import Source, Worksheet, read_worksheet

__all__ = ["Source", "Worksheet", "read_worksheet"]
