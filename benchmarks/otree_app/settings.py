import os

SECRET_KEY = os.environ["OTREE_SECRET_KEY"]
LANGUAGE_CODE = "en"
SESSION_CONFIG_DEFAULTS = {"participation_fee": 0, "real_world_currency_per_point": 0}
SESSION_CONFIGS = [{"name": "echo", "app_sequence": ["echo"], "num_demo_participants": 1}]
