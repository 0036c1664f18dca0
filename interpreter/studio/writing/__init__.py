"""Help with writing a rule file, apart from any page: what stands at the cursor, what it means, and what can follow."""
