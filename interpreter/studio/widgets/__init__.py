"""The parts of a page that several views share."""
