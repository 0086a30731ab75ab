"""From a class's responses to its gradebook, feedback, report and review list."""
