"""The Qt user interface. It presents what `engine.api` computes, and has no domain logic."""
