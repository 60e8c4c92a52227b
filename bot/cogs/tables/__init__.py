"""/table"""
