from dm_engine.domain import BUNDLED
from tools.navigation_tables import generate

for file, content in generate().items():
    (BUNDLED["navigation"] / "tables" / file).write_bytes(content.encode())
