"""Files that ship with the program: icons, the sample, word lists and the face cascade."""
