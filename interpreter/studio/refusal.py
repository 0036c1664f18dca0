"""What the studio answers when it will not do what a click asked for."""


class RefusalError(Exception):
    """Its text is for the user."""
