"""The People view: the list of people, one person's details, and the edits that apply to people."""
