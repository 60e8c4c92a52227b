"""A channel's scene, which every game plays in."""
