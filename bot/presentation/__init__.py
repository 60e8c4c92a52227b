"""Replies as data, and the words, numbers and pictures in them."""
