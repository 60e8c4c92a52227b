"""/roll and /odds"""
