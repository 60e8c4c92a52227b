"""/roll, /odds and /system"""
