"""Warhammer datasheets, extracted once from the wh40kdc package."""
