"""/init"""
