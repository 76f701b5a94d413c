"""Text formatting that several panes share."""


def join_details(*details: str) -> str:
    """Join the non-empty `details` into one line, separated by middle dots."""
    return "  ·  ".join(filter(None, details))
