"""The pages for someone who is going to a real table."""
