"""Personal names in text: parsing and comparing them, and finding them in lower thirds and transcripts."""
