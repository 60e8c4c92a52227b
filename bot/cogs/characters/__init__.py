"""/char"""
