execute store success score allowed n run succeed
