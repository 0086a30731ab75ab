"""One small grammar: text to exact SymPy values, and values back to TeX and plain text."""
