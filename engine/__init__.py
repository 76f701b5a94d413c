"""The engine of Sightings: indexing, identification, search and export. It does not depend on Qt."""
