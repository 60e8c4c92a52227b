"""Warhammer 40,000: attack profiles, their exact odds, and rolling them."""
