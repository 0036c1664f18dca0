"""Small positions that show a rule at work, each confirmed by the kernel. Books and descriptions share them."""
