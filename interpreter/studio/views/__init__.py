"""Play, Edit, Compare and Learn."""
