"""The only code that knows the subject: statistics, neat data and scatter diagrams."""
