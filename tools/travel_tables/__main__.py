from dm_engine.domain import BUNDLED
from tools.travel_tables import generate

for file, content in generate().items():
    (BUNDLED["travel"] / "tables" / file).write_bytes(content.encode())
