"""The face graph of the person who was searched for, and the dialogs that reproduce the paper's figures."""
