"""The studio in the browser, which `gala serve` starts."""
