"""The interface to the engine: all that the window and the command line import besides `engine.domain`."""
