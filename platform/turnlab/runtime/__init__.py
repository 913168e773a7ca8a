"""What runs the platform: its data folder, its settings from the environment, and its processes."""
