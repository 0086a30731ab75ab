"""People's tables: spreadsheets, pasted text and class lists."""
