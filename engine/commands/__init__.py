"""The operations that change a library. This is the only package that writes the edit journal."""
