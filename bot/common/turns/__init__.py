"""A channel's turn order, which /init runs and other games start or hit."""
