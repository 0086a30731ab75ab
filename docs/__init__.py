"""The manual. The app serves its page on templates as help."""
