"""General-purpose utilities, which depend on no other part of the engine."""
