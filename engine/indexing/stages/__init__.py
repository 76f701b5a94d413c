"""The indexing stages. Each module declares a `Stage`, its worker task, and the function that stores the result."""
